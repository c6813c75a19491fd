title: La durée de chaque étape
origin: house
columns:
  nom: {label: Étape}
  joueurs: {label: "Pendant ce temps, les joueurs"}
  habitues: {label: Habitués, type: integer, unit: min}
  novices: {label: Novices, type: integer, unit: min}
rows: |
  id        | nom                 | joueurs                       | habitues | novices
  contexte  | Le contexte         | choisissent avec vous         | 3        | 5
  site      | Le Site             | prennent un visage et un Rôle | 3        | 4
  menace    | La Menace           | remplissent leur fiche        | 5        | 8
  secrets   | Les secrets         | vous montrent leur carte      | 3        | 4
  figurants | Les Figurants       | nouent leurs relations        | 3        | 5
  rebours   | Le compte à rebours | notent leur équipement        | 3        | 4
across: {order: rising, columns: [habitues, novices]}
checks:
  - require: sum(minutage_preparation.habitues) == preparation_habitues
    message: Les étapes remplissent le temps de préparation d'une table d'habitués.
  - require: sum(minutage_preparation.novices) == preparation_novices
    message: Les étapes remplissent le temps de préparation d'une table de novices.
