title: Le vaisseau-hôpital Miséricorde
origin: house
key: lieux
scale: 3
height: 0.56
rooms:
  passerelle: {name: Passerelle, outline: [[1.4, 7.4], [3, 5.2], [5, 4.2], [9.4, 4.2], [9.4, 12], [5, 12], [3, 10.8],
      [1.4, 8.6]]}
  internat: {name: Internat, at: [11, 4], size: [7.4, 4.8]}
  pharmacie: {name: Pharmacie, at: [19.6, 4], size: [7.4, 4.8]}
  bloc: {name: Bloc, at: [28.2, 4], size: [6, 4.8], shape: octagon}
  machines: {name: Machines, outline: [[35.6, 4.2], [40.6, 4.2], [42.4, 5.6], [42.4, 10.6], [40.6, 12], [35.6, 12]]}
  douches: {name: Douches, at: [14, 15.9], size: [7, 5.2], shape: octagon}
  triage: {name: Triage, outline: [[1.4, 29.6], [3, 31.8], [5, 32.8], [9.4, 32.8], [9.4, 25], [5, 25], [3, 26.2],
      [1.4, 28.4]]}
  salle: {name: Grande salle, at: [11, 28.2], size: [13, 4.8]}
  isolement: {name: Isolement, at: [26, 28.2], size: [8, 4.8]}
  morgue: {name: Morgue, outline: [[35.6, 25], [40.6, 25], [42.4, 26.4], [42.4, 31.4], [40.6, 32.8], [35.6, 32.8]]}
  blanche: {path: [[8.6, 10.8], [36.4, 10.8]], width: 1.5}
  jaune: {path: [[8.6, 26.2], [36.4, 26.2]], width: 1.5}
  pont_blanc: {path: [[17.5, 10.8], [17.5, 16.6]], width: 1.6}
  pont_jaune: {path: [[17.5, 20.4], [17.5, 26.2]], width: 1.6}
  brancards: {path: [[39, 11], [39, 26]], width: 1.4}
furniture:
  passerelle: [3 consoles, chair]
  internat: [6 beds]
  pharmacie: [4 shelves]
  bloc: [2 stretchers]
  machines: [reactor, 2 fans, pipes]
  douches: [4 showers, 2 suits]
  triage: [4 stretchers, desk]
  salle: [12 beds]
  isolement: [3 cages, 3 pods]
  morgue: [stretcher, 3 lockers, machine]
doors:
  - [passerelle, blanche]
  - [internat, blanche]
  - [pharmacie, blanche]
  - [bloc, blanche]
  - [pharmacie, bloc]
  - [machines, blanche]
  - [douches, pont_blanc]
  - [douches, pont_jaune]
  - [triage, jaune]
  - [salle, jaune]
  - [isolement, jaune]
  - [morgue, jaune]
  - [machines, brancards]
  - [morgue, brancards]
ducts:
  - [douches, [23.6, 18.5], [25, 19.9], [25, 30.6], salle]
  - [bloc, [34.9, 6.4], [34.9, 30.6], isolement]
exits:
  - {room: passerelle, side: top, label: Canots}
  - {room: triage, side: bottom, label: Ambulances}
body:
  - {outline: [[0, 7], [2, 4.2], [4.8, 2.8], [41, 2.8], [43.6, 4.6], [43.6, 11.4], [41, 13.2], [4.8, 13.2], [2, 11.8],
      [0, 9]]}
  - {outline: [[0, 28], [2, 25.2], [4.8, 23.8], [41, 23.8], [43.6, 25.6], [43.6, 32.4], [41, 34.2], [4.8, 34.2],
      [2, 32.8], [0, 30]]}
scenery:
  # Les tuyères
  - {outline: [[43.4, 5.5], [45.11, 4.83], [47.2, 4.5], [47.2, 7.9], [45.11, 7.57], [43.4, 6.9]]}
  - {at: [46.7, 4.5], size: [0.5, 3.4]}
  - {outline: [[43.4, 9.1], [45.11, 8.43], [47.2, 8.1], [47.2, 11.5], [45.11, 11.17], [43.4, 10.5]]}
  - {at: [46.7, 8.1], size: [0.5, 3.4]}
  - {outline: [[29, 3], [35, -0.4], [42, -0.4], [40, 3]]}
  - {path: [[34, 3], [37.6, -0.4]], width: 0.1}
  - {path: [[37, 3], [39.8, -0.4]], width: 0.1}
  - {outline: [[43.4, 31.5], [45.11, 32.17], [47.2, 32.5], [47.2, 29.1], [45.11, 29.43], [43.4, 30.1]]}
  - {at: [46.7, 29.1], size: [0.5, 3.4]}
  - {outline: [[43.4, 27.9], [45.11, 28.57], [47.2, 28.9], [47.2, 25.5], [45.11, 25.83], [43.4, 26.5]]}
  - {at: [46.7, 25.5], size: [0.5, 3.4]}
  - {outline: [[29, 34], [35, 37.4], [42, 37.4], [40, 34]]}
  - {path: [[34, 34], [37.6, 37.4]], width: 0.1}
  - {path: [[37, 34], [39.8, 37.4]], width: 0.1}
  # Les canots
  - {at: [11, 0.2], size: [3.6, 2.4], shape: octagon}
  - {at: [15.4, 0.2], size: [3.6, 2.4], shape: octagon}
  - {at: [19.8, 0.2], size: [3.6, 2.4], shape: octagon}
  - {at: [13, 34.4], size: [3.6, 2.4], shape: octagon}
  - {at: [17.4, 34.4], size: [3.6, 2.4], shape: octagon}
  - {at: [21.8, 34.4], size: [3.6, 2.4], shape: octagon}
  # La poutre de proue et son fanal
  - {path: [[7.6, 13], [7.6, 24]], width: 1.6}
  - {path: [[6.9, 13], [8.3, 14.4], [6.9, 15.8], [8.3, 17.1], [6.9, 18.5], [8.3, 19.9], [6.9, 21.2], [8.3, 22.6],
      [6.9, 24]], width: 0.1}
  - {centre: [7.6, 18.5], radius: 3}
  - {outline: [[7, 16.6], [8.2, 16.6], [8.2, 17.9], [9.5, 17.9], [9.5, 19.1], [8.2, 19.1], [8.2, 20.4], [7, 20.4],
      [7, 19.1], [5.7, 19.1], [5.7, 17.9], [7, 17.9]]}
  # Les réservoirs d'oxygène
  - {path: [[29.8, 13], [29.8, 24]], width: 0.4}
  - {at: [27.6, 14.2], size: [4.4, 2.4], shape: octagon}
  - {at: [27.6, 17.3], size: [4.4, 2.4], shape: octagon}
  - {at: [27.6, 20.4], size: [4.4, 2.4], shape: octagon}
  - {path: [[39, 18.5], [44, 18.5]], width: 0.5}
  - {path: [[43.6, 13], [43.6, 24]], width: 0.4}
  - {centre: [43.6, 16.4], radius: 1.9}
  - {centre: [43.6, 20.6], radius: 1.9}
