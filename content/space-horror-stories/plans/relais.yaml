title: Le relais Sémaphore
origin: house
key: lieux
scale: 0.8
height: 0.56
rooms:
  carre: {name: Carré, at: [20.5, 15.3], size: [7, 6.4], shape: octagon}
  ecoute: {name: Écoute, outline: [[21.7, 9.7], [26.3, 9.7], [27.3, 10.7], [27.3, 14.3], [26.3, 15.3], [21.7, 15.3],
      [20.7, 14.3], [20.7, 10.7]]}
  emetteur: {name: Émetteur, outline: [[21.7, 4.1], [26.3, 4.1], [27.3, 5.1], [27.3, 8.7], [26.3, 9.7], [21.7, 9.7],
      [20.7, 8.7], [20.7, 5.1]]}
  cabines: {name: Cabines, outline: [[13.7, 16.1], [19.5, 16.1], [20.5, 17.1], [20.5, 19.9], [19.5, 20.9],
      [13.7, 20.9], [12.7, 19.9], [12.7, 17.1]]}
  infirmerie: {name: Infirmerie, outline: [[5.9, 16.1], [11.7, 16.1], [12.7, 17.1], [12.7, 19.9], [11.7, 20.9],
      [5.9, 20.9], [4.9, 19.9], [4.9, 17.1]]}
  reserve: {name: Réserve, outline: [[28.5, 16.1], [34.3, 16.1], [35.3, 17.1], [35.3, 19.9], [34.3, 20.9],
      [28.5, 20.9], [27.5, 19.9], [27.5, 17.1]]}
  sas: {name: Sas, outline: [[36.3, 16.1], [42.1, 16.1], [43.1, 17.1], [43.1, 19.9], [42.1, 20.9], [36.3, 20.9],
      [35.3, 19.9], [35.3, 17.1]]}
  recyclage: {name: Recyclage, outline: [[21.6, 21.7], [26.4, 21.7], [27.4, 22.7], [27.4, 26.3], [26.4, 27.3],
      [21.6, 27.3], [20.6, 26.3], [20.6, 22.7]]}
  batteries: {name: Batteries, outline: [[21.6, 27.3], [26.4, 27.3], [27.4, 28.3], [27.4, 31.9], [26.4, 32.9],
      [21.6, 32.9], [20.6, 31.9], [20.6, 28.3]]}
  capsule: {name: Capsule, centre: [15.6, 25.4], radius: 3.2}
furniture:
  carre: [round-table, 2 chairs]
  ecoute: [console, shelves]
  emetteur: [machine, fan]
  cabines: [4 beds]
  infirmerie: [bed, shelves]
  reserve: [6 crates]
  sas: [2 suits, lockers]
  recyclage: [tank, fan]
  batteries: [2 lockers, barrel]
  capsule: [3 chairs]
doors:
  - [carre, ecoute]
  - [ecoute, emetteur]
  - [carre, cabines]
  - [cabines, infirmerie]
  - [carre, reserve]
  - [reserve, sas]
  - [carre, recyclage]
  - [recyclage, batteries]
  - [cabines, capsule]
  - [capsule, recyclage]
ducts:
  - [batteries, [28.6, 30.1], [28.6, 23.4], [29.8, 22.2], [39.2, 22.2], sas]
  - [infirmerie, [8.8, 14.8], [18.2, 14.8], [19.4, 13.6], [19.4, 6.9], emetteur]
exits:
  - {room: sas, side: top, label: Mâts}
  - {room: capsule, side: bottom, label: Largage}
body:
  - {outline: [[20, 3], [27, 3], [28.4, 4.4], [28.4, 15], [42.8, 15], [44.2, 16.4], [44.2, 21.8], [42.8, 23.2],
      [30.4, 23.2], [29.6, 24], [29.6, 32.4], [28, 34], [21, 34], [19.5, 32.5], [19.5, 22], [5.2, 22], [3.8, 20.6],
      [3.8, 15.4], [5.4, 13.8], [17.6, 13.8], [18.4, 13], [18.4, 4.6]]}
  - {centre: [15.6, 25.4], radius: 4.1}
  - {at: [15, 21], size: [5, 5]}
scenery:
  # La grande parabole
  - {centre: [24, -11], radius: [12.8, 13.6], angles: [136, 224]}
  - {path: [[17, -0.4], [24, -2.6], [31, -0.4]], width: 0.1}
  - {path: [[24, 3.4], [24, -2.6]], width: 0.3}
  - {centre: [24, -2.6], radius: 0.6}
  # Les mâts
  - {path: [[43, 18.5], [50, 18.5]], width: 1.2}
  - {path: [[43, 19], [44.2, 18], [45.3, 19], [46.5, 18], [47.7, 19], [48.8, 18], [50, 19]], width: 0.1}
  - {path: [[46, 14.1], [46, 22.9]], width: 0.1}
  - {path: [[47.6, 15.1], [47.6, 21.9]], width: 0.1}
  - {path: [[49.2, 16.1], [49.2, 20.9]], width: 0.1}
  - {path: [[4, 18.5], [0, 18.5]], width: 0.4}
  - {centre: [-2.4, 18.5], radius: [3, 3.5], angles: [35, 145]}
  - {path: [[0.6, 18.5], [-2, 18.5]], width: 0.1}
  # Les panneaux
  - {path: [[24, 33], [24, 36]], width: 0.6}
  - {path: [[4, 35.6], [44, 35.6]], width: 0.4}
  - {at: [2, 33.4], size: [7.5, 4.4]}
  - {at: [3.5, 33.4], size: [1.5, 4.4]}
  - {at: [6.5, 33.4], size: [1.5, 4.4]}
  - {at: [10.2, 33.4], size: [7.5, 4.4]}
  - {at: [11.7, 33.4], size: [1.5, 4.4]}
  - {at: [14.7, 33.4], size: [1.5, 4.4]}
  - {at: [38.5, 33.4], size: [7.5, 4.4]}
  - {at: [43, 33.4], size: [1.5, 4.4]}
  - {at: [40, 33.4], size: [1.5, 4.4]}
  - {at: [30.3, 33.4], size: [7.5, 4.4]}
  - {at: [34.8, 33.4], size: [1.5, 4.4]}
  - {at: [31.8, 33.4], size: [1.5, 4.4]}
  # Les antennes de poursuite
  - {path: [[28, 9], [37, 9], [40, 6]], width: 0.4}
  - {centre: [42, 4], radius: [2.6, 3.1], angles: [165, 285]}
  - {path: [[40.2, 5.8], [42.4, 3.6]], width: 0.1}
  - {path: [[7, 14.4], [4.4, 6]], width: 0.1}
  - {path: [[4, 9.6], [6.8, 8.7]], width: 0.1}
  - {path: [[3.8, 7.9], [5.8, 7.3]], width: 0.1}
