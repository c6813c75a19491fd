title: Adversaires prêts à jouer
origin: house
# `python -m tools.fights` joue ces combats, et vérifie la colonne `victoire`.
columns:
  nom: {label: Entité}
  difficulte: {label: Diff., type: integer}
  puissance: {label: Puiss., type: integer}
  protection: {label: Prot., type: integer}
  taille: {label: Taille, type: integer}
  sante: {label: Santé, type: integer}
  seuil: {label: Seuil de décès, type: integer, symbols: {–: highest}}
  assaut: {label: Pour l'attaquer, type: integer, hidden: true, value: "difficulte_attaque(difficulte, taille)"}
  nombre: {label: Nombre, type: integer, default: 1, hidden: true}
  attaque: {label: Attaque, hidden: true}
  victoire: {label: Victoires de l'équipage (%), type: interval, hidden: true}
  rang: {label: Rang, type: ref, table: rangs, hidden: true}
rows: |
  id       | nom                  | difficulte | puissance | protection | taille | sante | seuil | attaque | victoire | rang
  larve    | Larve des gaines     | 2          | 1         | 0          | -1     | 3     | 3     | contact | 90-100   | faible
  forcene  | Collègue forcené     | 1          | 2         | 0          | 0      | 10    | –     | contact | 90-100   | faible
  garde    | Garde armé           | 2          | 3         | 5          | 0      | 11    | –     | tir     | 80-100   | faible
  automate | Automate de soute    | 1          | 5         | 12         | 1      | 10    | –     | contact | 60-85    | redoutable
  rodeur   | Prédateur à carapace | 2          | 5         | 8          | 1      | 24    | –     | contact | 5-20     | mortel
checks:
  - require: difficulte in difficultes.valeur
    message: La Difficulté d'un adversaire figure sur l'échelle des Difficultés.
  - require: (seuil != '–') == (taille < taille_adulte)
    message: Seules les petites Entités ont un Seuil de décès.
  - require: seuil != '–' or sante > max(gravites.sante)
    message: Un adversaire sans Seuil de décès survit à n'importe quelle première Blessure.
  - require: rang.victoire.low <= victoire.low and victoire.high <= rang.victoire.high
    message: Les chances de l'équipage sont celles qu'annonce le rang de l'adversaire.
