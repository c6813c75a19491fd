title: The chapel at low water
scale: 1.5
rooms:
  porch: {name: Porch, at: [0, 2], size: [7, 5]}
  nave: {name: Nave, at: [7, 0], size: [18, 9]}
  crypt: {name: Crypt, centre: [33, 4.5], radius: 4}
doors: [[porch, nave]]
ducts: [[nave, crypt]]
exits: [{room: porch, side: bottom, label: Sands}]
