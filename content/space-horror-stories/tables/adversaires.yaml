title: Adversaires prêts à jouer
origin: house
columns:
  nom: {label: Entité}
  difficulte: {label: Diff., type: integer}
  puissance: {label: Puiss., type: integer}
  protection: {label: Prot., type: integer}
  taille: {label: Taille, type: integer}
  sante: {label: Santé, type: integer}
  seuil: {label: Seuil de décès, type: integer, symbols: {–: highest}}
rows: |
  id       | nom                 | difficulte | puissance | protection | taille | sante | seuil
  larve    | Larve des gaines    | 2          | 1         | 0          | -1     | 3     | 3
  forcene  | Collègue forcené    | 1          | 2         | 0          | 0      | 10    | –
  garde    | Garde armé          | 2          | 3         | 5          | 0      | 11    | –
  automate | Automate de soute   | 1          | 5         | 12         | 1      | 8     | –
  rodeur   | Prédateur à carapace | 3         | 5         | 8          | 1      | 20    | –
checks:
  - require: difficulte in difficultes.valeur
    message: La Difficulté d'un adversaire figure sur l'échelle des Difficultés.
