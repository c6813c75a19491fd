title: Jetons des Menaces
origin: house
# Un jeton qui a un `dos` se donne face cachée : tous ceux de sa sorte ont le même, et la même couleur,
# qui se verrait sur la tranche.
columns:
  title: {label: Jeton}
  dessin: {hidden: true}
  couleur: {type: colour}
  dos: {optional: true}
  dessin_dos: {hidden: true, optional: true}
  copies: {}
checks:
  - require: id != 'vrai' or copies > liquidateurs_gages_vrais
    message: Il reste un vrai gage pour une preuve volée ou un otage.
  - require: id != 'alinea' or copies == nourrice_alineas
    message: Il y a un jeton par alinéa de la Nourrice.
rows: |
  id           | title          | dessin   | couleur | dos    | dessin_dos | copies
  ration       | Ration         | ration   | glow    |        |            | 16
  badge        | Badge          | badge    | signal  |        |            | 6
  contremaitre | Contremaître   | badge    | alarm   |        |            | 1
  vous         | Vous êtes vous | vous     | glow    | Billet | billet     | 5
  lui          | Vous êtes lui  | lui      | glow    | Billet | billet     | 1
  vrai         | Vrai           | vrai     | glow    | Gage   | gage       | 3
  bluff        | Bluff          | bluff    | glow    | Gage   | gage       | 5
  racines      | Racines        | racines  | glow    |        |            | 6
  alinea       | Alinéa         | consigne | rule    |        |            | 5
