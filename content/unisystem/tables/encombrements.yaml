title: Encombrement des armures
review: L'écran d'origine met ces adjectifs au féminin. Nous les accordons avec « Encombrement ».
columns:
  libelle: {value: "nom ~ ' (' ~ malus ~ ')' if malus else nom"}
  nom: {}
  malus: {type: integer, order: falling}
rows: |
  id          | nom        | malus
  aucune      | Aucun      | 0
  legere      | Léger      | -1
  moyenne     | Moyen      | -2
  lourde      | Lourd      | -3
  tres_lourde | Très lourd | -5
