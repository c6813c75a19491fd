title: Difficulté d'un soin selon la Gravité
origin: outdated
# Un meilleur matériel ne rend jamais un soin plus difficile (`order`), ni une Gravité plus haute plus facile (`across`).
columns:
  nom: {label: Matériel}
  niveau: {label: Niveau, type: ref, table: niveaux, hidden: true, order: rising}
  g2: {label: 1-2, type: integer, symbols: {auto: 0, –: highest}, order: falling, width: 1/12}
  g3: {label: 3, type: integer, symbols: {auto: 0, –: highest}, order: falling, width: 1/12}
  g4: {label: 4, type: integer, symbols: {auto: 0, –: highest}, order: falling, width: 1/12}
  g5: {label: 5, type: integer, symbols: {auto: 0, –: highest}, order: falling, width: 1/12}
  g6: {label: 6, type: integer, symbols: {auto: 0, –: highest}, order: falling, width: 1/12}
  g7: {label: 7, type: integer, symbols: {auto: 0, –: highest}, order: falling, width: 1/12}
  g8: {label: 8, type: integer, symbols: {auto: 0, –: highest}, order: falling, width: 1/12}
  stabilisation: {label: Stabilisation, type: integer, symbols: {auto: 0, –: highest}, order: falling}
rows: |
  id            | nom             | niveau | g2   | g3   | g4   | g5   | g6 | g7 | g8 | stabilisation
  t1_medpack    | T1 – Medpack    | t1     | auto | 1    | 2    | 3    | 4  | –  | –  | 1
  t1_infirmerie | T1 – Infirmerie | t1     | auto | auto | 1    | 2    | 3  | 4  | –  | 1
  t2_medpack    | T2 – Medpack    | t2     | auto | auto | 1    | 2    | 3  | 4  | –  | 1
  t2_infirmerie | T2 – Infirmerie | t2     | auto | auto | auto | 1    | 2  | 3  | 4  | auto
  t3_medpack    | T3 – Medpack    | t3     | auto | auto | auto | 1    | 2  | 3  | 4  | auto
  t3_infirmerie | T3 – Infirmerie | t3     | auto | auto | auto | auto | 1  | 2  | 3  | auto
across: {order: rising, columns: [g2, g3, g4, g5, g6, g7, g8]}
checks:
  - require: niveau.nom in nom
    message: Le nom du matériel donne son niveau technologique.
  - require: "[g2, g3, g4, g5, g6, g7, g8, stabilisation] | reject('in', ['auto', '–'] + difficultes.valeur) | list == []"
    message: La Difficulté d'un soin figure sur l'échelle des Difficultés.
