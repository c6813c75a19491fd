title: La même coursive, avant et après
origin: house
columns:
  nom: {label: Sens}
  avant: {label: Pendant l'exposition}
  apres: {label: Après le passage de la Menace}
rows: |
  nom     | avant                                | apres
  Ouïe    | Un tuyau goutte dans un seau.        | Les gouttes tombent sur du mou.
  Odorat  | Laine humide, cambouis, ozone.       | Une odeur sucrée, de fruit oublié.
  Toucher | La main courante est glacée.         | Elle est tiède sur deux mètres.
  Goût    | L'eau a un goût de chlore.           | Elle est un peu salée.
  Vue     | Des photos sur la porte d'un casier. | Les mêmes, toutes à l'envers.
