title: Le cargo Cormoran
origin: house
key: lieux
scale: 2
height: 0.56
rooms:
  passerelle: {name: Passerelle, outline: [[0.4, 19], [1.8, 17.2], [8, 17.2], [8, 22.8], [1.8, 22.8], [0.4, 21]]}
  cabines: {name: Cabines, outline: [[8, 14], [9.6, 12.2], [15.4, 12.2], [15.4, 17.4], [8, 17.4]]}
  refectoire: {name: Réfectoire, outline: [[8, 17.4], [15.4, 17.4], [15.4, 22.6], [8, 22.6]]}
  infirmerie: {name: Infirmerie, outline: [[8, 22.6], [15.4, 22.6], [15.4, 27.8], [9, 27.8], [8, 26.8]]}
  sas: {name: Sas, at: [17.6, 24], size: [4.8, 4.8], shape: octagon}
  soute: {name: Soute, at: [26, 10.2], size: [9.4, 6], shape: octagon}
  tremie: {name: Trémie, at: [26, 23.8], size: [9.4, 6], shape: octagon}
  atelier: {name: Atelier, at: [40, 11.6], size: [7.4, 4.8]}
  recyclage: {name: Recyclage, at: [40, 23.6], size: [7.4, 4.8]}
  reacteur: {name: Réacteur, at: [43.2, 17.2], size: [7.2, 5.6], shape: octagon}
  epine: {path: [[15, 20], [41.6, 20]], width: 1.5}
  traverse: {path: [[41.6, 15.5], [41.6, 24.5]], width: 1.5}
furniture:
  passerelle: [console, 2 chairs]
  cabines: [7 beds, 3 pods]
  refectoire: [table, counter]
  infirmerie: [stretcher, lockers, shelves]
  sas: [4 suits]
  soute: [9 crates, suit]
  tremie: [4 rubble, conveyor]
  atelier: [workbench, shelves, barrel]
  recyclage: [2 tanks, 2 fans]
  reacteur: [reactor, console]
doors:
  - [passerelle, refectoire]
  - [cabines, refectoire]
  - [infirmerie, refectoire]
  - [refectoire, epine]
  - [infirmerie, sas]
  - [sas, epine]
  - [soute, epine]
  - [tremie, epine]
  - [atelier, traverse]
  - [recyclage, traverse]
  - [reacteur, traverse]
ducts:
  - [passerelle, [6, 15.4], cabines]
  - [soute, [37.7, 13.2], atelier]
  - [sas, [24.2, 26.4], tremie]
exits:
  - {room: sas, side: bottom, label: Navette}
  - {room: soute, side: top, label: Panneau}
body:
  - {outline: [[-0.8, 18.6], [4.4, 14], [9, 11], [15.4, 11], [16.6, 12.2], [16.6, 27.8], [15.4, 29], [8.6, 29],
      [4.4, 26], [-0.8, 21.4]]}
  - {at: [16, 18.5], size: [23, 3]}
  - {at: [25, 9.2], size: [11.4, 8], shape: octagon}
  - {at: [25, 22.8], size: [11.4, 8], shape: octagon}
  - {outline: [[38.8, 11.6], [40, 10.4], [47.8, 10.4], [51.2, 14], [51.2, 26], [47.8, 29.6], [40, 29.6],
      [38.8, 28.4]]}
scenery:
  # Radiateurs
  - {outline: [[40, 10.6], [44.4, -1.2], [52, -1.2], [47.6, 10.6]]}
  - {outline: [[41.9, 10.6], [46.3, -1.2], [48.2, -1.2], [43.8, 10.6]]}
  - {path: [[45.7, 10.6], [50.1, -1.2]], width: 0.1}
  - {outline: [[40, 29.4], [44.4, 41.2], [52, 41.2], [47.6, 29.4]]}
  - {outline: [[41.9, 29.4], [46.3, 41.2], [48.2, 41.2], [43.8, 29.4]]}
  - {path: [[45.7, 29.4], [50.1, 41.2]], width: 0.1}
  # Tuyères
  - {outline: [[51, 15], [52.44, 14.27], [54.2, 13.9], [54.2, 17.7], [52.44, 17.33], [51, 16.6]]}
  - {at: [53.7, 13.9], size: [0.5, 3.8]}
  - {outline: [[51, 19.1], [52.71, 18.37], [54.8, 18], [54.8, 22], [52.71, 21.63], [51, 20.9]]}
  - {at: [54.3, 18], size: [0.5, 4]}
  - {outline: [[51, 23.4], [52.44, 22.67], [54.2, 22.3], [54.2, 26.1], [52.44, 25.73], [51, 25]]}
  - {at: [53.7, 22.3], size: [0.5, 3.8]}
  # Bennes à minerai
  - {path: [[30.7, 10], [30.7, 1]], width: 0.6}
  - {at: [25.6, 1], size: [4.6, 2.8]}
  - {at: [26.52, 1], size: [0.92, 2.8]}
  - {at: [28.36, 1], size: [0.92, 2.8]}
  - {at: [25.6, 4.4], size: [4.6, 2.8]}
  - {at: [26.52, 4.4], size: [0.92, 2.8]}
  - {at: [28.36, 4.4], size: [0.92, 2.8]}
  - {at: [31.2, 1], size: [4.6, 2.8]}
  - {at: [32.12, 1], size: [0.92, 2.8]}
  - {at: [33.96, 1], size: [0.92, 2.8]}
  - {at: [31.2, 4.4], size: [4.6, 2.8]}
  - {at: [32.12, 4.4], size: [0.92, 2.8]}
  - {at: [33.96, 4.4], size: [0.92, 2.8]}
  - {path: [[30.7, 30], [30.7, 39]], width: 0.6}
  - {at: [25.6, 36.2], size: [4.6, 2.8]}
  - {at: [26.52, 36.2], size: [0.92, 2.8]}
  - {at: [28.36, 36.2], size: [0.92, 2.8]}
  - {at: [25.6, 32.8], size: [4.6, 2.8]}
  - {at: [26.52, 32.8], size: [0.92, 2.8]}
  - {at: [28.36, 32.8], size: [0.92, 2.8]}
  - {at: [31.2, 36.2], size: [4.6, 2.8]}
  - {at: [32.12, 36.2], size: [0.92, 2.8]}
  - {at: [33.96, 36.2], size: [0.92, 2.8]}
  - {at: [31.2, 32.8], size: [4.6, 2.8]}
  - {at: [32.12, 32.8], size: [0.92, 2.8]}
  - {at: [33.96, 32.8], size: [0.92, 2.8]}
  # Réservoirs
  - {path: [[20.8, 19], [20.8, 11]], width: 0.4}
  - {at: [18, 14.8], size: [5.6, 2.6], shape: octagon}
  - {at: [18, 11.6], size: [5.6, 2.6], shape: octagon}
  # Navette et antennes
  - {outline: [[14.6, 34], [17, 31.8], [22.4, 31.8], [23.2, 32.6], [23.2, 35.4], [22.4, 36.2], [17, 36.2]]}
  - {outline: [[16, 34], [17.4, 32.8], [18.2, 32.8], [18.2, 35.2], [17.4, 35.2]]}
  - {at: [19.3, 29], size: [1.4, 2.8]}
  - {path: [[12, 11], [12, 6.6]], width: 0.4}
  - {centre: [12, 3.6], radius: [2.7, 3.2], angles: [115, 245]}
  - {path: [[12, 6.4], [12, 3.6]], width: 0.1}
  - {path: [[6.6, 27], [2.6, 32]], width: 0.1}
  - {path: [[8.2, 28], [6.2, 32]], width: 0.1}
