title: Les serres de Cocagne
origin: house
key: lieux
scale: 5
height: 0.56
rooms:
  ferme: {name: Ferme, centre: [12, 11], radius: 4.2}
  dispensaire: {name: Infirmerie, centre: [4.9, 18.4], radius: 3.4}
  hangar: {name: Hangar, centre: [11.6, 26.4], radius: 3.8}
  ble: {name: Grand dôme, centre: [24.4, 17.6], radius: 6.6}
  verger: {name: Verger, centre: [36.4, 8.8], radius: 4.8}
  semis: {name: Semis, centre: [23, 5.2], radius: 2.9}
  bassins: {name: Bassins, centre: [37.6, 21.4], radius: 4}
  compost: {name: Compost, centre: [23.4, 30.4], radius: 3.3}
  pompes: {name: Pompes, centre: [32.4, 29.6], radius: 3}
  pile: {name: Pile, centre: [44.4, 29.6], radius: 2.6}
furniture:
  ferme: [table, 2 beds, counter]
  dispensaire: [bed, cage]
  hangar: [4 suits, 3 crates]
  ble: [machine, 12 planters]
  verger: [7 trees]
  semis: [3 planters]
  bassins: [2 pools, 2 tanks]
  compost: [machine, 2 rubble]
  pompes: [2 fans, 2 barrels]
  pile: [tank]
doors:
  - [ferme, dispensaire]
  - [dispensaire, hangar]
  - [ferme, ble]
  - [hangar, ble]
  - [ferme, semis]
  - [semis, verger]
  - [ble, verger]
  - [ble, bassins]
  - [ble, compost]
  - [compost, pompes]
  - [pompes, bassins]
  - [bassins, pile]
ducts:
  - [hangar, [16, 32], compost]
  - [verger, [43.6, 13], [43.6, 17.6], bassins]
exits:
  - {room: hangar, side: bottom, label: Barge}
body:
  - {centre: [12, 11], radius: 5.2}
  - {centre: [4.9, 18.4], radius: 4.4}
  - {centre: [11.6, 26.4], radius: 4.8}
  - {centre: [24.4, 17.6], radius: 7.6}
  - {centre: [36.4, 8.8], radius: 5.8}
  - {centre: [23, 5.2], radius: 3.9}
  - {centre: [37.6, 21.4], radius: 5}
  - {centre: [23.4, 30.4], radius: 4.3}
  - {centre: [32.4, 29.6], radius: 4}
  - {centre: [44.4, 29.6], radius: 3.6}
scenery:
  # L'astéroïde
  - {outline: [[-1, 17], [0.6, 11.6], [4, 8.4], [6, 4.4], [12, 2.8], [16, 0.6], [23, -0.2], [28, 1], [34, 0.4],
      [41, 1.8], [44.6, 6], [47.4, 10], [47, 15], [49, 21], [48.6, 26], [49.4, 31], [46, 35], [40, 35.2], [35, 36.8],
      [28, 36], [22, 37], [16, 35.4], [10, 35.6], [5, 32.4], [2.6, 27], [0, 23.6]]}
  # Les armatures des dômes
  - {centre: [12, 11], radius: 5.9}
  - {centre: [24.4, 17.6], radius: 8.3}
  - {centre: [36.4, 8.8], radius: 6.5}
  - {centre: [37.6, 21.4], radius: 5.7}
  # Les cratères
  - {centre: [12.6, 18.8], radius: 1.5}
  - {centre: [12.6, 18.8], radius: [0.83, 1.05], angles: [200, 60]}
  - {centre: [5.2, 27.6], radius: 1.2}
  - {centre: [5.2, 27.6], radius: [0.66, 0.84], angles: [200, 60]}
  - {centre: [39, 33], radius: 1.4}
  - {centre: [39, 33], radius: [0.77, 0.98], angles: [200, 60]}
  - {centre: [29, 2.8], radius: 1}
  - {centre: [29, 2.8], radius: [0.55, 0.7], angles: [200, 60]}
  - {centre: [46.4, 22], radius: 1.1}
  - {centre: [46.4, 22], radius: [0.61, 0.77], angles: [200, 60]}
  - {centre: [15.6, 3.6], radius: 1}
  - {centre: [15.6, 3.6], radius: [0.55, 0.7], angles: [200, 60]}
  # Les miroirs
  - {path: [[5.4, 6.4], [2.6, 3.2]], width: 0.4}
  - {centre: [0.4, 0.6], radius: [3, 3.5], angles: [95, 185]}
  - {path: [[44, 5.4], [46, 3]], width: 0.4}
  - {centre: [48.2, 0.4], radius: [3, 3.5], angles: [175, 265]}
