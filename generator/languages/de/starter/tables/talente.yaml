# Zeilen können ein Raster sein wie hier, eine Liste wie in weg.yaml oder eine Tabellendatei: `file: talente.csv`.
title: Talente
columns:
  name: {label: Talent}
  nutzen: {label: Gut zum}
rows: |
  id         | name       | nutzen
  ausdauer   | Ausdauer   | Klettern, Waten und Durchhalten
  scharfsinn | Scharfsinn | Deuten von Land und Himmel
  charme     | Charme     | Bitten um ein Bett, Rat oder Hilfe
