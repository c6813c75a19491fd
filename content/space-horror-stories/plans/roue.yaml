title: La station Ixion
origin: house
key: lieux
scale: 4
height: 0.56
rooms:
  moyeu: {name: Moyeu, centre: [24, 18.5], radius: 3.9}
  controle: {name: Contrôle, centre: [24, 18.5], radius: [11.2, 17.4], angles: [342, 18]}
  cabines: {name: Cabines, centre: [24, 18.5], radius: [11.2, 17.4], angles: [28, 62]}
  cafeteria: {name: Cafétéria, centre: [24, 18.5], radius: [11.2, 17.4], angles: [62, 94]}
  infirmerie: {name: Infirmerie, centre: [24, 18.5], radius: [11.2, 17.4], angles: [104, 138]}
  recyclage: {name: Recyclage, centre: [24, 18.5], radius: [11.2, 17.4], angles: [148, 180]}
  reacteur: {name: Réacteur, centre: [24, 18.5], radius: [11.2, 17.4], angles: [180, 212]}
  labo: {name: Labo, centre: [24, 18.5], radius: [11.2, 17.4], angles: [222, 256]}
  animalerie: {name: Animalerie, centre: [24, 18.5], radius: [11.2, 17.4], angles: [266, 298]}
  froid: {name: Glacière, centre: [24, 18.5], radius: [11.2, 17.4], angles: [298, 332]}
  arc1: {centre: [24, 18.5], radius: [13.5, 15.1], angles: [16, 30]}
  arc2: {centre: [24, 18.5], radius: [13.5, 15.1], angles: [92, 106]}
  arc3: {centre: [24, 18.5], radius: [13.5, 15.1], angles: [136, 150]}
  arc4: {centre: [24, 18.5], radius: [13.5, 15.1], angles: [210, 224]}
  arc5: {centre: [24, 18.5], radius: [13.5, 15.1], angles: [254, 268]}
  arc6: {centre: [24, 18.5], radius: [13.5, 15.1], angles: [330, 344]}
  rayon1: {path: [[24, 15.5], [24, 6.5]], width: 1.5}
  rayon2: {path: [[26.57, 20.05], [34.29, 24.68]], width: 1.5}
  rayon3: {path: [[21.43, 20.05], [13.71, 24.68]], width: 1.5}
furniture:
  moyeu: [6 suits, 2 crates]
  controle: [3 consoles]
  cabines: [6 beds]
  cafeteria: [2 round-tables, counter]
  infirmerie: [stretcher, bed, shelves]
  recyclage: [2 tanks, 4 barrels]
  reacteur: [reactor, pipes]
  labo: [2 workbenches, desk]
  animalerie: [6 cages]
  froid: [4 pods, 2 barrels]
doors:
  - [controle, arc1]
  - [cabines, arc1]
  - [cabines, cafeteria]
  - [cafeteria, arc2]
  - [infirmerie, arc2]
  - [infirmerie, arc3]
  - [recyclage, arc3]
  - [recyclage, reacteur]
  - [reacteur, arc4]
  - [labo, arc4]
  - [labo, arc5]
  - [animalerie, arc5]
  - [animalerie, froid]
  - [controle, arc6]
  - [froid, arc6]
  - [moyeu, rayon1]
  - [moyeu, rayon2]
  - [moyeu, rayon3]
  - [controle, rayon1]
  - [infirmerie, rayon2]
  - [labo, rayon3]
ducts:
  - [moyeu, [29.66, 14.39], cabines]
  - [moyeu, [17.42, 16.11], animalerie]
exits:
  - {room: moyeu, side: bottom, label: Quai}
body:
  - {centre: [24, 18.5], radius: [10.2, 18.4]}
  - {centre: [24, 18.5], radius: 5}
scenery:
  # Les haubans
  - {path: [[25.69, 14.87], [28.65, 8.53]], width: 0.1}
  - {path: [[28, 18.36], [34.99, 18.12]], width: 0.1}
  - {path: [[25.88, 22.03], [29.16, 28.21]], width: 0.1}
  - {path: [[22.12, 22.03], [18.84, 28.21]], width: 0.1}
  - {path: [[20.02, 18.85], [13.04, 19.46]], width: 0.1}
  - {path: [[21.71, 15.22], [17.69, 9.49]], width: 0.1}
  - {centre: [24, 18.5], radius: [7.6, 8]}
  # Les ailes solaires
  - {path: [[6, 18.5], [1.2, 18.5]], width: 0.7}
  - {path: [[1.7, 3], [1.7, 34]], width: 0.4}
  - {at: [-0.4, 1.5], size: [4.2, 15]}
  - {at: [-0.4, 3.64], size: [4.2, 2.14]}
  - {at: [-0.4, 7.93], size: [4.2, 2.14]}
  - {at: [-0.4, 12.21], size: [4.2, 2.14]}
  - {at: [-0.4, 20.5], size: [4.2, 15]}
  - {at: [-0.4, 22.64], size: [4.2, 2.14]}
  - {at: [-0.4, 26.93], size: [4.2, 2.14]}
  - {at: [-0.4, 31.21], size: [4.2, 2.14]}
  - {path: [[42, 18.5], [46.8, 18.5]], width: 0.7}
  - {path: [[46.3, 3], [46.3, 34]], width: 0.4}
  - {at: [44.2, 1.5], size: [4.2, 15]}
  - {at: [44.2, 3.64], size: [4.2, 2.14]}
  - {at: [44.2, 7.93], size: [4.2, 2.14]}
  - {at: [44.2, 12.21], size: [4.2, 2.14]}
  - {at: [44.2, 20.5], size: [4.2, 15]}
  - {at: [44.2, 22.64], size: [4.2, 2.14]}
  - {at: [44.2, 26.93], size: [4.2, 2.14]}
  - {at: [44.2, 31.21], size: [4.2, 2.14]}
  # Les propulseurs de rotation
  - {path: [[36.73, 5.77], [38.14, 4.36]], width: 1.2}
  - {centre: [24, 18.5], radius: [19.6, 20.6], angles: [41, 49]}
  - {path: [[36.73, 31.23], [38.14, 32.64]], width: 1.2}
  - {centre: [24, 18.5], radius: [19.6, 20.6], angles: [131, 139]}
  - {path: [[11.27, 31.23], [9.86, 32.64]], width: 1.2}
  - {centre: [24, 18.5], radius: [19.6, 20.6], angles: [221, 229]}
  - {path: [[11.27, 5.77], [9.86, 4.36]], width: 1.2}
  - {centre: [24, 18.5], radius: [19.6, 20.6], angles: [311, 319]}
