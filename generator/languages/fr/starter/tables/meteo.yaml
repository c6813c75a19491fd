# `roll: 2d6` prouve que chaque résultat des dés a une ligne, et une seule. Essayez de changer une plage.
title: Météo
columns:
  jet: {label: 2D6, type: range, roll: 2d6}
  ciel: {label: Ciel}
  bonus: {label: Ajouté à chaque jet, type: integer, order: rising}
rows: |
  jet   | ciel         | bonus
  2-3   | Grésil       | -2
  4-5   | Bruine       | -1
  6-9   | Gris et sec  | 0
  10-12 | Grand soleil | +1
