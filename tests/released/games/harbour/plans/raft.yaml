title: The Raft
hull: false
height: 1/6
rooms:
  planks: {name: Planks, at: [0, 0], size: [12, 6]}
