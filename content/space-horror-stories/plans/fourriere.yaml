title: La fourrière Cerbère
origin: house
scale: 1
height: 0.3
rooms:
  dortoir: {name: Dortoir, at: [0, 0], size: [8, 5], shape: octagon}
  radio: {name: Radio, at: [11, 0], size: [8, 5]}
  infirmerie: {name: Infirmerie, at: [0, 7.5], size: [8, 5], shape: octagon}
  sas: {name: Sas, at: [11, 7.5], size: [8, 5]}
  scelles: {name: Scellés, at: [29, 0], size: [9, 5]}
  chapelle: {name: Chapelle, at: [41, 0], size: [8, 5], shape: octagon}
  recyclage: {name: Recyclage, at: [29, 7.5], size: [9, 5]}
  pile: {name: Pile, at: [41, 7.5], size: [8, 5], shape: octagon}
  pont: {path: [[18, 2.5], [30, 2.5]], width: 1.5}
furniture:
  dortoir: [4 beds]
  radio: [console, shelves]
  infirmerie: [bed, lockers]
  sas: [3 suits]
  scelles: [5 crates, cage]
  chapelle: [4 chairs]
  recyclage: [2 tanks, fan]
  pile: [reactor]
doors:
  - [dortoir, radio]
  - [dortoir, infirmerie]
  - [infirmerie, sas]
  - [radio, sas]
  - [radio, pont]
  - [pont, scelles]
  - [scelles, chapelle]
  - [scelles, recyclage]
  - [recyclage, pile]
ducts:
  - [sas, recyclage]
  - [dortoir, [9.5, 6.25], sas]
exits:
  - {room: sas, side: bottom, label: Capsule}
  - {room: pile, side: bottom, label: Trappe}
body:
  - {outline: [[-1, 0.6], [0.6, -1], [20, -1], [20, 13.5], [0.6, 13.5], [-1, 11.9]]}
  - {at: [19, 1], size: [10, 3]}
  - {outline: [[28, -1], [48.4, -1], [50, 0.6], [50, 11.9], [48.4, 13.5], [28, 13.5]]}
scenery:
  # Conteneurs amarrés sous le pont
  - {path: [[24, 4], [24, 5.4]], width: 0.3}
  - {at: [21.4, 5.4], size: [5.2, 2.4]}
  - {at: [23.1, 5.4], size: [1.8, 2.4]}
