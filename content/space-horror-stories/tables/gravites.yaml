title: Santé perdue selon la Gravité
origin: house
review: Les règles anciennes ne chiffrent pas la Santé perdue. Ce barème est le nôtre.
columns:
  gravite: {label: Gravité, type: range, align: centre}
  sante: {label: Santé perdue, type: integer, order: rising}
  allure: {label: Ce que l'on voit}
rows: |
  id | gravite | sante | allure
  g1 | 1       | 1     | Une éraflure, un bleu.
  g2 | 2       | 1     | Une plaie superficielle, très douloureuse.
  g3 | 3       | 2     | Une entaille, un membre engourdi.
  g4 | 4       | 3     | Une entorse, une luxation, des côtes fêlées.
  g5 | 5       | 4     | Une plaie profonde, un os brisé.
  g6 | 6       | 5     | Un organe touché, un visage détruit.
  g7 | 7       | 7     | Une fracture ouverte, une mutilation.
  g8 | 8       | 9     | Une agonie de quelques Tours.
