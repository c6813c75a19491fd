title: Ce qu'un équipage peut affronter
origin: house
columns:
  nom: {label: Rang, width: 1/5}
  victoire: {label: Victoires (%), type: interval, hidden: true}
  conseil: {label: Si l'équipage se bat}
rows: |
  id         | nom        | victoire | conseil
  faible     | Faible     | 80-100   | Il l'emporte le plus souvent, même s'il peut y avoir des victimes.
  redoutable | Redoutable | 25-85    | L'issue est incertaine, et une victoire coûte souvent une vie.
  mortel     | Mortel     | 0-25     | Il est presque toujours massacré. Il faut fuir ou tendre un piège.
footnote: >-
  Pour {{ lettres(equipage_type) }} Protagonistes indemnes, qui se battent jusqu'au bout avec leur équipement de base.
