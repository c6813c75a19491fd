title: The Petrel
key: places
scale: 1.5
unit: yd
height: 1/3
hull: true
rooms:
  bridge: {name: Bridge, at: [0, 6], size: [7, 6], shape: box}
  galley: {name: Galley, at: [10, 0], size: [8, 6], shape: hexagon}
  hold: {name: Hold, at: [10, 12], size: [8, 6], shape: octagon}
  boiler: {name: Boiler, centre: [32, 9], radius: 4}
  brig: {name: Brig, outline: [[20, 12], [27, 12], [27, 18], [20, 18]]}
  well: {name: Well, at: [20, 0], size: [7, 6], shape: round}
  passage: {path: [[3, 9], [32, 9]], width: 2}
doors:
  - [bridge, passage]
  - [galley, passage]
  - [hold, passage]
  - [boiler, passage]
  - [brig, passage]
  - [well, passage]
ducts:
  - [well, [32, 3], boiler]
exits:
  - {room: hold, side: bottom, label: Ramp}
  - {room: galley, side: top, label: Hatch}
  - {room: bridge, side: left, label: Bow}
  - {room: boiler, side: right, label: Stern}
body:
  - {at: [-1, -1], size: [38, 20]}
scenery:
  - {centre: [37, 18], radius: [1, 3], angles: [90, 180]}
