title: La raffinerie Fournaise
origin: house
key: lieux
scale: 3
height: 0.56
rooms:
  controle: {name: Contrôle, at: [12.87, 3.93], size: [8.46, 7.33], shape: hexagon}
  quartiers: {name: Quartiers, at: [4.77, 8.61], size: [8.46, 7.33], shape: hexagon}
  infirmerie: {name: Infirmerie, at: [4.77, 17.96], size: [8.46, 7.33], shape: hexagon}
  cantine: {name: Cantine, at: [12.87, 13.28], size: [8.46, 7.33], shape: hexagon}
  ponton: {name: Ponton, at: [12.87, 22.63], size: [8.46, 7.33], shape: hexagon}
  filtres: {name: Filtres, at: [20.97, 17.96], size: [8.46, 7.33], shape: hexagon}
  colonnes: {name: Colonnes, at: [29.07, 13.28], size: [8.46, 7.33], shape: hexagon}
  cuves: {name: Cuves, at: [29.07, 3.93], size: [8.46, 7.33], shape: hexagon}
  turbines: {name: Turbines, at: [37.17, 17.96], size: [8.46, 7.33], shape: hexagon}
  torchere: {name: Torchère, at: [37.17, 8.61], size: [8.46, 7.33], shape: hexagon}
furniture:
  controle: [3 consoles]
  quartiers: [5 beds, shower]
  infirmerie: [2 beds, 3 barrels]
  cantine: [table, counter]
  ponton: [8 suits]
  filtres: [5 fans]
  colonnes: [3 pipes, 2 tanks]
  cuves: [6 tanks]
  turbines: [3 machines]
  torchere: [pipes, tank, fan]
doors:
  - [controle, quartiers]
  - [controle, cantine]
  - [quartiers, infirmerie]
  - [infirmerie, cantine]
  - [infirmerie, ponton]
  - [ponton, filtres]
  - [cantine, filtres]
  - [filtres, colonnes]
  - [colonnes, cuves]
  - [colonnes, turbines]
  - [cuves, torchere]
  - [turbines, torchere]
ducts:
  - [controle, [25.2, 7.6], cuves]
  - [filtres, [25.2, 27.6], [41.4, 27.6], turbines]
exits:
  - {room: ponton, side: bottom, label: Navette}
  - {room: cuves, side: top, label: Ballons}
body:
  - {at: [11.66, 2.88], size: [10.89, 9.44], shape: hexagon}
  - {at: [3.55, 7.56], size: [10.89, 9.44], shape: hexagon}
  - {at: [3.55, 16.91], size: [10.89, 9.44], shape: hexagon}
  - {at: [11.66, 12.23], size: [10.89, 9.44], shape: hexagon}
  - {at: [11.66, 21.58], size: [10.89, 9.44], shape: hexagon}
  - {at: [19.75, 16.91], size: [10.89, 9.44], shape: hexagon}
  - {at: [27.85, 12.23], size: [10.89, 9.44], shape: hexagon}
  - {at: [27.85, 2.88], size: [10.89, 9.44], shape: hexagon}
  - {at: [35.95, 16.91], size: [10.89, 9.44], shape: hexagon}
  - {at: [35.95, 7.56], size: [10.89, 9.44], shape: hexagon}
scenery:
  # Les nuages
  - {path: [[1, 29.6], [2.5, 30], [4, 29.8], [5.5, 29.3], [7, 29.2], [8.5, 29.7], [10, 30], [11.5, 29.7]], width: 0.1}
  - {path: [[3, 32], [4.5, 32.4], [6, 32.2], [7.5, 31.7], [9, 31.6], [10.5, 32.1]], width: 0.1}
  - {path: [[1, 34.4], [2.5, 34.8], [4, 34.6], [5.5, 34.1], [7, 34], [8.5, 34.5], [10, 34.8], [11.5, 34.5], [13, 34],
      [14.5, 34.1], [16, 34.6], [17.5, 34.8]], width: 0.1}
  - {path: [[30, 34.6], [31.5, 35], [33, 34.8], [34.5, 34.3], [36, 34.2], [37.5, 34.7], [39, 35], [40.5, 34.7],
      [42, 34.2], [43.5, 34.3], [45, 34.8], [46.5, 35], [48, 34.6]], width: 0.1}
  - {path: [[38, 32], [39.5, 32.4], [41, 32.2], [42.5, 31.7], [44, 31.6], [45.5, 32.1], [47, 32.4], [48.5, 32.1]],
      width: 0.1}
  # Les ballons et leurs haubans
  - {path: [[3.5, 2.4], [7, 8], [10.5, 2.4]], width: 0.1}
  - {at: [2, -0.8], size: [10, 4.8], shape: round}
  - {at: [3.7, -0.8], size: [6.6, 4.8], shape: round}
  - {at: [5.75, -0.8], size: [2.5, 4.8], shape: round}
  - {path: [[21, 0.4], [25.2, 7.6], [29.4, 0.4]], width: 0.1}
  - {at: [19.2, -2.8], size: [12, 4.8], shape: round}
  - {at: [21.24, -2.8], size: [7.92, 4.8], shape: round}
  - {at: [23.7, -2.8], size: [3, 4.8], shape: round}
  # Le flotteur central
  - {at: [21.96, 9.47], size: [6.48, 5.62], shape: hexagon}
  - {at: [23.4, 10.71], size: [3.6, 3.12], shape: hexagon}
  # La torche
  - {path: [[43, 8], [43, 2.6]], width: 1.2}
  - {path: [[43.5, 8], [42.5, 6.7], [43.5, 5.3], [42.5, 3.9], [43.5, 2.6]], width: 0.1}
  - {outline: [[43, 2.4], [41.9, 1], [42.4, -0.4], [43, 0.2], [44.6, -2.4], [44.6, 0], [44.2, 1.6]]}
  # Les trompes d'aspiration
  - {path: [[28.6, 24], [28.6, 30.4]], width: 0.7}
  - {outline: [[28.2, 30.4], [29, 30.4], [29.9, 32.2], [27.3, 32.2]]}
  - {path: [[32, 24], [32, 31.4]], width: 0.7}
  - {outline: [[31.6, 31.4], [32.4, 31.4], [33.3, 33.2], [30.7, 33.2]]}
  - {path: [[35.4, 24], [35.4, 30.4]], width: 0.7}
  - {outline: [[35, 30.4], [35.8, 30.4], [36.7, 32.2], [34.1, 32.2]]}
