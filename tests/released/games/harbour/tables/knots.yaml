title: Knots
columns:
  name: {label: Knot}
  turns: {label: Turns, type: integer}
file: knots.tsv
