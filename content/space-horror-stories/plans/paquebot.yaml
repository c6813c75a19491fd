title: Le yacht Belle-de-Nuit
origin: house
key: lieux
scale: 2
height: 0.56
rooms:
  belvedere: {name: Belvédère, outline: [[1.4, 18.5], [4.6, 16.2], [12.2, 13.8], [12.2, 23.2], [4.6, 20.8]]}
  bal: {name: Salle de bal, at: [13.6, 14.9], size: [9.4, 7.2], shape: round}
  hall: {name: Hall, at: [24.6, 15.9], size: [6, 5.2], shape: octagon}
  suites: {name: Suites, outline: [[21.4, 14.2], [31, 14.2], [31, 8.8], [21.4, 10.6]]}
  thermes: {name: Thermes, outline: [[21.4, 22.8], [31, 22.8], [31, 28.2], [21.4, 26.4]]}
  clinique: {name: Clinique, outline: [[32.4, 9.2], [40.2, 9.2], [38.8, 14.2], [32.4, 14.2]]}
  cuisines: {name: Cuisines, outline: [[32.4, 27.8], [40.2, 27.8], [38.8, 22.8], [32.4, 22.8]]}
  canots: {name: Coupée, outline: [[34.4, 5.6], [38, 2.8], [45, 2.8], [41.6, 7.8], [34.4, 7.8]]}
  office: {name: Office, outline: [[34.4, 31.4], [38, 34.2], [45, 34.2], [41.6, 29.2], [34.4, 29.2]]}
  coeur: {name: Cœur, centre: [35.6, 18.5], radius: 2.9}
furniture:
  belvedere: [4 sofas, counter]
  bal: [4 round-tables]
  hall: [stairs, 2 chairs]
  suites: [4 beds, sofa]
  thermes: [2 pools, 2 showers]
  clinique: [5 pods, stretcher]
  cuisines: [3 counters, tank]
  canots: [6 suits]
  office: [4 beds]
  coeur: [tank]
doors:
  - [belvedere, bal]
  - [bal, hall]
  - [hall, suites]
  - [hall, thermes]
  - [suites, clinique]
  - [thermes, cuisines]
  - [clinique, canots]
  - [cuisines, office]
  - [cuisines, coeur]
  - [clinique, coeur]
ducts:
  - [belvedere, [13.4, 14.6], [19, 12.2], suites]
  - [bal, [18.3, 26], [20.4, 27.6], [30, 30.3], office]
  - [suites, [28, 8.2], [31.8, 6.7], canots]
exits:
  - {room: canots, side: top, label: Chaloupes}
  - {room: office, side: bottom, label: Service}
body:
  - {outline: [[-1.4, 18.5], [3.6, 15.2], [37, 1.6], [49.6, -0.8], [42.6, 9], [40.2, 14.6], [40.8, 18.5],
      [40.2, 22.4], [42.6, 28], [49.6, 37.8], [37, 35.4], [3.6, 21.8]]}
scenery:
  # Les voiles
  - {outline: [[6, 14.4], [15, 4], [30, -0.8], [24, 7]]}
  - {path: [[12, 12], [15, 4]], width: 0.1}
  - {path: [[17, 10], [20, 2.4]], width: 0.1}
  - {path: [[21, 8.4], [25, 0.8]], width: 0.1}
  - {outline: [[42, 9], [47, 10.4], [49.6, 11.6], [41, 12.6]]}
  - {outline: [[6, 22.6], [15, 33], [30, 37.8], [24, 30]]}
  - {path: [[12, 25], [15, 33]], width: 0.1}
  - {path: [[17, 27], [20, 34.6]], width: 0.1}
  - {path: [[21, 28.6], [25, 36.2]], width: 0.1}
  - {outline: [[42, 28], [47, 26.6], [49.6, 25.4], [41, 24.4]]}
  # Les anneaux de poussée
  - {centre: [38, 18.5], radius: [4.6, 5.1], angles: [46, 134]}
  - {centre: [38, 18.5], radius: [6.6, 7.1], angles: [57, 123]}
  - {centre: [38, 18.5], radius: [8.6, 9.1], angles: [66, 114]}
  - {centre: [38, 18.5], radius: [10.6, 11.1], angles: [75, 105]}
