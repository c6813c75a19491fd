title: Ce que donne une fouille
origin: house
columns:
  jet: {label: d8, type: range, roll: 1d8, align: centre, width: 1/14}
  objet: {label: On met la main sur}
  ennui: {label: Mais}
rows: |
  jet | objet                                                                                                            | ennui
  1   | Un Medpack, ouvert, au bout d'une traînée de sang.                                                               | Il n'y reste qu'une utilisation.
  2   | Un pistolet à clous (Puissance {{ armes.clous.contact }} au contact), sous un oreiller.                          | La sûreté est limée : il part tout seul à la première chute.
  3   | Une armure de tôles et de sangles (Protection {{ protections.fortune.protection }}).                             | Elle tinte à chaque pas. On l'a ouverte par le dos.
  4   | Une combinaison Biosuit, étendue sur une couchette.                                                              | Il lui reste {{ combinaisons.biosuit.autonomie.hours / 2 }} h d'Air, et sa radio émet sans qu'on puisse l'éteindre.
  5   | Un pack {{ packs.technique }} complet, sanglé dans une gaine.                                                    | La console est branchée : quelqu'un s'en sert pour suivre vos badges.
  6   | Un revolver (Puissance {{ armes.revolver.distance }}), fixé sous la table du réfectoire.                         | Un seul Tour de munitions. Le canon pointe vers votre place habituelle.
  7   | Un pack {{ packs.passerelle }}, au fond d'un sac prêt pour le départ.                                            | Sur la tablette, la liste d'évacuation omet l'un d'entre vous.
  8   | Une charge de mine (Puissance {{ armes.explosif.distance }}, {{ armes.explosif.attribut }}), collée à une porte. | La minuterie est morte. Le fil du détonateur mesure trois mètres.
