title: Dans le vide sans combinaison
origin: outdated
columns:
  delai: {label: Délai, type: duration, symbols: {Aussitôt: 0}, order: rising}
  hypoxie: {label: Hypoxie, type: integer, symbols: {–: highest}, order: rising}
  effet: {label: Ce qui arrive}
rows: |
  id          | delai    | hypoxie | effet
  debut       | Aussitôt | 2       | L'air quitte les poumons.
  asphyxie    | 10 s     | 3       | Derniers instants pour agir.
  inconscient | 15 s     | 4       | Perte de conscience.
  mort        | 90 s     | –       | Mort, au plus tard.
checks:
  - require: hypoxie == '–' or hypoxie in degres.degre
    message: Une Hypoxie a l'un des degrés d'un État.
