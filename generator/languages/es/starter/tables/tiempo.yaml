# `roll: 2d6` demuestra que cada resultado de los dados tiene una fila, y solo una. Prueba a cambiar un tramo.
title: Tiempo
columns:
  tirada: {label: 2D6, type: range, roll: 2d6}
  cielo: {label: Cielo}
  bonus: {label: Se suma a cada tirada, type: integer, order: rising}
rows: |
  tirada | cielo       | bonus
  2-3    | Aguanieve   | -2
  4-5    | Llovizna    | -1
  6-9    | Gris y seco | 0
  10-12  | Sol         | +1
