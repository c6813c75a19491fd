title: Santé perdue selon la Gravité
origin: house
review: Les règles anciennes ne chiffrent pas la Santé perdue. Ce barème est le nôtre.
columns:
  gravite: {label: Gravité, type: range, align: centre}
  sante: {label: Santé perdue, type: integer, order: rising}
  allure: {label: Ce que l'on voit}
rows: |
  id | gravite | sante | allure
  g1 | 1       | 1     | Une éraflure, un bleu, un juron.
  g2 | 2       | 1     | La douleur coupe le souffle, puis reflue.
  g3 | 3       | 2     | Il faudrait un pansement et du repos.
  g4 | 4       | 3     | On boite, on se tient les côtes.
  g5 | 5       | 4     | Le sang traverse les vêtements.
  g6 | 6       | 5     | On ne tient debout qu'en s'aidant des cloisons.
  g7 | 7       | 7     | Les autres détournent les yeux.
  g8 | 8       | 9     | Chaque souffle peut être le dernier.
