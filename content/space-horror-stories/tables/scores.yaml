title: Lire un score
origin: current
columns:
  score: {label: Score, type: threshold, order: falling}
  adjectif: {label: Adjectif}
  sante: {label: Santé de départ (Carrure), type: integer, order: rising}
  pn: {label: PN (Carrure), type: integer, hidden: true, value: puissance_naturelle(score)}
rows: |
  id       | score | adjectif | sante
  mauvais  | 8+    | Mauvais  | 9
  passable | 7+    | Passable | 10
  bon      | 6+    | Bon      | 11
  tres_bon | 5+    | Très bon | 12
checks:
  - require: sante == 17 - score
    message: La Santé de départ vaut 17 moins la Carrure.
