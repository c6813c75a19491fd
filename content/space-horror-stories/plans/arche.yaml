title: L'arche Longue-Veille
origin: house
key: lieux
scale: 10
height: 0.56
rooms:
  veille: {name: Veille, centre: [6.4, 18.5], radius: 3.1}
  foyer: {name: Foyer, at: [3.6, 9.2], size: [5.8, 4.8], shape: octagon}
  reveil: {name: Réveil, at: [3.6, 23], size: [5.8, 4.8], shape: octagon}
  premiere: {name: Nef des Aînés, outline: [[16, 4.6], [19, 6.8], [19, 14.4], [18, 15.4], [14, 15.4], [13, 14.4],
      [13, 6.8]]}
  deuxieme: {name: Nef des Métiers, outline: [[24.8, 2.2], [27.8, 4.4], [27.8, 14.4], [26.8, 15.4], [22.8, 15.4],
      [21.8, 14.4], [21.8, 4.4]]}
  enfants: {name: Nef des Enfants, outline: [[33.6, -0.2], [36.6, 2], [36.6, 14.4], [35.6, 15.4], [31.6, 15.4],
      [30.6, 14.4], [30.6, 2]]}
  jardin: {name: Jardin, outline: [[16, 32.4], [19, 30.2], [19, 22.6], [18, 21.6], [14, 21.6], [13, 22.6],
      [13, 30.2]]}
  semences: {name: Graines, outline: [[24.8, 34.8], [27.8, 32.6], [27.8, 22.6], [26.8, 21.6], [22.8, 21.6],
      [21.8, 22.6], [21.8, 32.6]]}
  cale: {name: Cale, outline: [[33.6, 37.2], [36.6, 35], [36.6, 22.6], [35.6, 21.6], [31.6, 21.6], [30.6, 22.6],
      [30.6, 35]]}
  soleil: {name: Soleil, centre: [43, 18.5], radius: 3.2}
  axe: {path: [[9, 18.5], [41, 18.5]], width: 1.7}
furniture:
  veille: [2 consoles]
  foyer: [2 beds, chair]
  reveil: [bed, 2 showers]
  premiere: [12 pods, lockers]
  deuxieme: [20 pods]
  enfants: [{item: pod, count: 34, size: [0.55, 1.1]}]
  jardin: [6 trees, planter]
  semences: [6 shelves, 4 tanks]
  cale: [14 crates, 4 suits, machine]
  soleil: [reactor]
doors:
  - [veille, foyer]
  - [veille, reveil]
  - [veille, axe]
  - [premiere, axe]
  - [deuxieme, axe]
  - [enfants, axe]
  - [jardin, axe]
  - [semences, axe]
  - [cale, axe]
  - [soleil, axe]
  - [reveil, jardin]
  - [deuxieme, enfants]
ducts:
  - [foyer, [11, 11.6], premiere]
  - [semences, [29.2, 30], cale]
  - [cale, [40.6, 25.4], [43, 23], soleil]
exits:
  - {room: cale, side: bottom, label: Atterrisseur}
body:
  - {at: [2.4, 8], size: [8.2, 21], shape: octagon}
  - {at: [9, 16.8], size: [32, 3.4]}
  - {centre: [43, 18.5], radius: 4.4}
scenery:
  # Le bouclier de glace
  - {centre: [30, 18.5], radius: [29.4, 31.6], angles: [236, 304]}
  - {path: [[3.95, 32.35], [2.19, 33.29]], width: 0.1}
  - {path: [[2.46, 29.07], [0.59, 29.79]], width: 0.1}
  - {path: [[1.38, 25.64], [-0.56, 26.12]], width: 0.1}
  - {path: [[0.72, 22.1], [-1.27, 22.34]], width: 0.1}
  - {path: [[0.5, 18.5], [-1.5, 18.5]], width: 0.1}
  - {path: [[0.72, 14.9], [-1.27, 14.66]], width: 0.1}
  - {path: [[1.38, 11.36], [-0.56, 10.88]], width: 0.1}
  - {path: [[2.46, 7.93], [0.59, 7.21]], width: 0.1}
  - {path: [[3.95, 4.65], [2.19, 3.71]], width: 0.1}
  - {path: [[4, 9.6], [2, 9]], width: 0.4}
  - {path: [[0.8, 15], [3, 15]], width: 0.4}
  - {path: [[4, 27.4], [2, 28]], width: 0.4}
  - {path: [[0.8, 22], [3, 22]], width: 0.4}
  # Les flèches des nefs
  - {path: [[16, 4], [16, 1.4]], width: 0.1}
  - {centre: [16, 1.4], radius: 0.35}
  - {path: [[24.8, 1.6], [24.8, -1]], width: 0.1}
  - {centre: [24.8, -1], radius: 0.35}
  - {path: [[18, 8], [32, 8]], width: 0.6}
  - {path: [[16, 33], [16, 35.6]], width: 0.1}
  - {centre: [16, 35.6], radius: 0.35}
  - {path: [[24.8, 35.4], [24.8, 38]], width: 0.1}
  - {centre: [24.8, 38], radius: 0.35}
  - {path: [[18, 29], [32, 29]], width: 0.6}
  # Les réservoirs et l'atterrisseur
  - {path: [[41, 16], [41, 2]], width: 0.5}
  - {centre: [41, 11], radius: 2.1}
  - {centre: [41, 6.4], radius: 2.1}
  - {centre: [41, 1.8], radius: 2.1}
  - {path: [[36, 32], [40, 32]], width: 0.8}
  - {outline: [[42, 27.6], [43.6, 30], [43.6, 33.6], [45, 36], [39, 36], [40.4, 33.6], [40.4, 30]]}
  - {centre: [42, 31], radius: 0.7}
  # La tuyère
  - {outline: [[46.6, 16.9], [48.22, 14.63], [50.2, 13.5], [50.2, 23.5], [48.22, 22.37], [46.6, 20.1]]}
  - {at: [49.7, 13.5], size: [0.5, 10]}
