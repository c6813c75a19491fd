title: Remporter un échange au corps à corps
origin: house
columns:
  adversaire: {label: Contre, type: ref, table: adversaires, same_as: adversaires.id}
  seul:
    label: Seul
    align: centre
    value: percent(at_least(pool(des_base, scores.bon.score), adversaire.assaut))
  groupe:
    label: À plusieurs
    align: centre
    value: percent(at_least(pool(des_base, scores.bon.score, fudge=1), adversaire.assaut))
  force:
    label: Et en se surpassant
    align: centre
    value: percent(at_least(pool(des_base, scores.bon.score, fudge=1 + avantages_surpassement), adversaire.assaut))
  coups:
    label: Coups pour blesser
    type: integer
    value: adversaire.protection // armes.contondante.contact(PN=pn_forte) + 1
rows: |
  id       | adversaire
  larve    | larve
  forcene  | forcene
  garde    | garde
  automate | automate
  rodeur   | rodeur
footnote: >-
  Carrure de {{ scores.bon.score }}, sans Expertise, avec une barre de fer
  (Puissance {{ armes.contondante.contact(PN=pn_forte) }}).
