# Les lignes sont une grille, comme ici, une liste, comme dans route.yaml, ou un tableur : `file: talents.csv`.
title: Talents
columns:
  nom: {label: Talent}
  usage: {label: Sert à}
rows: |
  id     | nom    | usage
  allure | Allure | Grimper, nager et tenir bon
  flair  | Flair  | Lire le terrain et le ciel
  charme | Charme | Trouver un lit, un guide ou une monture
