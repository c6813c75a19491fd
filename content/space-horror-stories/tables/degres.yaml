title: Les degrés d'un État
origin: outdated
review: Ces NT viennent des règles anciennes et pèsent lourd pour une main de 8 cartes. Le degré 4 suffit à la remplir.
columns:
  degre: {label: Degré, type: integer, order: rising}
  trouble: {label: Trouble, type: integer, unit: PS}
  nt: {label: NT, type: integer}
rows: |
  id | degre | trouble | nt
  d1 | 1     | -1      | +2
  d2 | 2     | -2      | +4
  d3 | 3     | -3      | +6
  d4 | 4     | -4      | +8
checks:
  - require: trouble == -degre
    message: Le degré n inflige un Trouble de −n PS.
  - require: nt == 2 * degre
    message: Le degré n inflige NT+2n.
