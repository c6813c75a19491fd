title: Situations de départ
origin: house
columns:
  jet: {label: d8, type: range, roll: 1d8, align: centre}
  site: {label: Le Site, width: 1/4}
  depart: {label: Quand le Film commence}
rows: |
  jet | site                    | depart
  1   | Un cargo minéralier     | L'ordinateur réveille l'équipage des mois avant l'arrivée.
  2   | Un forage sous la glace | La foreuse vient de déboucher dans une cavité tiède.
  3   | Un relais radio         | La navette de la relève approche, tous feux éteints.
  4   | Un remorqueur d'épaves  | L'équipage s'amarre à un vaisseau disparu depuis trente ans.
  5   | Un laboratoire orbital  | L'équipage doit vider cette nuit un module absent des plans.
  6   | Un vaisseau-hôpital     | On repêche une capsule de survie soudée de l'extérieur.
  7   | Une serre agricole      | Les racines ont percé le plancher en une seule nuit.
  8   | Une raffinerie en grève | Toutes les liaisons avec la Terre se taisent à la même seconde.
