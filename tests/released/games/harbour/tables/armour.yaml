title: Armour
columns:
  name: {label: Coat}
  guard: {label: Guard, type: integer}
file: armour.csv
