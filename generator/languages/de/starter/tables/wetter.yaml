# `roll: 2d6` beweist, dass jedes Würfelergebnis genau eine Zeile hat. Ändere zur Probe einen Bereich.
title: Wetter
columns:
  wurf: {label: 2W6, type: range, roll: 2d6}
  himmel: {label: Himmel}
  bonus: {label: Auf jeden Wurf, type: integer, order: rising}
rows: |
  wurf  | himmel           | bonus
  2-3   | Schneeregen      | -2
  4-5   | Nieselregen      | -1
  6-9   | Grau und trocken | 0
  10-12 | Sonnenschein     | +1
