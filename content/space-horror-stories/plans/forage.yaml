title: Le forage Nadir
origin: house
key: lieux
scale: 3
height: 0.56
rooms:
  vigie: {name: Radio, outline: [[5, 6.6], [6.8, 4.4], [12, 4.4], [12, 9], [5, 9]]}
  baraque: {name: Baraque, outline: [[12, 4.4], [20.8, 4.4], [20.8, 9], [12, 9]]}
  treuil: {name: Treuil, outline: [[20.8, 9], [20.8, 4.4], [22.2, 3], [25.8, 3], [27.2, 4.4], [27.2, 9]]}
  vestiaire: {name: Vestiaire, outline: [[27.2, 4.4], [34, 4.4], [35.8, 6.6], [35.8, 9], [27.2, 9]]}
  infirmerie: {name: Infirmerie, at: [11.5, 13.4], size: [7, 4.4]}
  fondoir: {name: Fondoir, at: [29.5, 14], size: [8.6, 5.4], shape: round}
  carottes: {name: Carottes, at: [5, 21.4], size: [9, 4.4]}
  pile: {name: Pile, at: [38.6, 23], size: [6, 5.4], shape: octagon}
  poudriere: {name: Poudrière, at: [11.6, 28.2], size: [7, 4.4]}
  front: {name: Front de taille, outline: [[20.6, 28.2], [29, 28.2], [30.4, 29.6], [30.4, 33.2], [20.6, 33.2]]}
  puits: {path: [[24, 8], [24, 30]], width: 2}
  g1: {path: [[18, 15.6], [24, 15.6]], width: 1.4}
  g2: {path: [[24, 16.7], [30.4, 16.7]], width: 1.4}
  g3: {path: [[13, 23.6], [24, 23.6]], width: 1.4}
  g4: {path: [[24, 22.4], [30, 22.4], [33.3, 25.7], [39, 25.7]], width: 1.4}
  rampe: {path: [[9, 25], [9, 28.2], [11.2, 30.4], [12.4, 30.4]], width: 1.4}
furniture:
  vigie: [console, desk]
  baraque: [6 beds, counter]
  treuil: [machine, 2 barrels]
  vestiaire: [6 suits, lockers]
  infirmerie: [bed, shelves, lockers]
  fondoir: [3 tanks, 2 barrels]
  carottes: [5 shelves, desk]
  pile: [reactor, pipes]
  poudriere: [7 crates]
  front: [machine, 3 rubble]
doors:
  - [vigie, baraque]
  - [baraque, treuil]
  - [treuil, vestiaire]
  - [treuil, puits]
  - [infirmerie, g1]
  - [fondoir, g2]
  - [carottes, g3]
  - [pile, g4]
  - [carottes, rampe]
  - [poudriere, rampe]
  - [poudriere, front]
  - [front, puits]
ducts:
  - [baraque, [13.4, 11], infirmerie]
  - [infirmerie, [8, 15.6], carottes]
  - [fondoir, [41.6, 16.7], pile]
exits:
  - {room: vestiaire, side: top, label: Surface}
body:
  - {outline: [[3.8, 6.2], [6.2, 3.3], [20, 3.3], [21.6, 1.9], [26.4, 1.9], [28, 3.3], [34.6, 3.3], [37, 6.2],
      [37, 10], [3.8, 10]]}
scenery:
  # Les couches de glace, puis la mer
  - {outline: [[-2.6, 9.4], [3, 8.8], [38, 9.6], [41, 9.8], [47, 9.8], [50.6, 9], [50.6, 35], [-2.6, 35]]}
  - {outline: [[-2.6, 12.6], [7, 11.8], [15, 12.4], [29, 11.6], [38, 12.8], [50.6, 11.8], [50.6, 14.2], [39, 15.2],
      [27, 13.6], [9, 14.4], [-2.6, 14]]}
  - {outline: [[-2.6, 18.4], [6, 19.4], [16, 19.8], [27, 19.4], [35, 21.4], [43, 19.4], [50.6, 19.8], [50.6, 21.8],
      [43, 21], [35, 22.8], [26, 20.8], [15, 21], [5, 20.6], [-2.6, 20.8]]}
  - {outline: [[-2.6, 27.6], [6, 26.6], [17, 26.6], [28, 26.8], [35, 29], [50.6, 29.6], [50.6, 31.8], [36, 31.2],
      [27, 28.4], [16, 27.8], [6, 29.4], [-2.6, 29.2]]}
  - {outline: [[-2.6, 34.2], [3, 33.6], [4, 35.4], [5, 33.8], [9, 34.4], [10, 35.8], [11, 34.6], [20, 35], [32, 35],
      [34, 34], [35, 35.8], [36, 33.8], [41, 33.4], [42, 35.2], [43, 33.6], [50.6, 34], [50.6, 38], [-2.6, 38]]}
  - {path: [[2, 37], [3, 36.6], [4, 37], [5, 36.6], [6, 37], [7, 36.6]], width: 0.1}
  - {path: [[14, 36.8], [15, 36.4], [16, 36.8], [17, 36.4], [18, 36.8], [19, 36.4]], width: 0.1}
  - {path: [[30, 37.2], [31, 36.8], [32, 37.2], [33, 36.8], [34, 37.2], [35, 36.8]], width: 0.1}
  - {path: [[40, 36.8], [41, 36.4], [42, 36.8], [43, 36.4], [44, 36.8], [45, 36.4]], width: 0.1}
  # Crevasses
  - {outline: [[2, 9], [3, 9], [2.6, 12], [3.4, 15], [2.4, 19], [2.4, 15], [1.6, 12]]}
  - {outline: [[45.4, 22], [46.6, 25], [46, 28], [46.8, 32], [45.4, 28.2], [45.9, 25]]}
  # Le trépan
  - {outline: [[24, 33], [27, 33], [27, 35.4], [25.5, 37.4], [24, 35.4]]}
  - {path: [[24.2, 35.6], [26.9, 35]], width: 0.1}
  - {path: [[24.8, 36.4], [26.4, 36]], width: 0.1}
  # Le chevalement, la parabole et la chenillette
  - {outline: [[21.6, 2], [23.3, -2.6], [24.7, -2.6], [26.4, 2]]}
  - {path: [[21.8, 1.9], [25.6, 0.2], [22.9, -1], [24.8, -2]], width: 0.1}
  - {centre: [24, -2.6], radius: 0.9}
  - {path: [[9, 3.4], [9, 1]], width: 0.4}
  - {centre: [8, -0.8], radius: [1.9, 2.3], angles: [85, 215]}
  - {path: [[9, 0.8], [7.8, -1.1]], width: 0.1}
  - {outline: [[39.4, 8.4], [39.4, 6.4], [43, 6.4], [43.4, 5.4], [45.4, 5.4], [46.4, 7.2], [46.4, 8.4]]}
  - {at: [39, 8.2], size: [7.8, 1.6], shape: octagon}
  - {centre: [40.2, 9], radius: 0.45}
  - {centre: [42, 9], radius: 0.45}
  - {centre: [43.8, 9], radius: 0.45}
  - {centre: [45.6, 9], radius: 0.45}
  # La géante
  - {centre: [43, -0.4], radius: 2.4}
  - {path: [[38.8, 0.8], [47.2, -1.6]], width: 0.3}
