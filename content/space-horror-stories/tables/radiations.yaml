title: Après une irradiation massive
origin: outdated
columns:
  moment: {label: Moment}
  maladie: {label: Degré de Maladie, type: integer, symbols: {Mort: highest}, order: rising}
rows: |
  id        | moment                          | maladie
  premiere  | La Scène qui suit l'exposition  | 1
  deuxieme  | La Scène d'après                | 2
  troisieme | La suivante                     | 3
  derniere  | La suivante encore              | Mort
checks:
  - require: maladie == 'Mort' or maladie in degres.degre
    message: Une Maladie a l'un des degrés d'un État.
