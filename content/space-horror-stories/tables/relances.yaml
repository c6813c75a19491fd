title: Relances
origin: house
columns:
  nom: {label: Relance}
  effet: {label: Ce qui arrive}
rows: |
  id       | nom            | effet
  bruit    | Faire du bruit | La Menace sait où ils sont, et approche.
  temps    | Voler du temps | Une plaie ou un État s'aggrave.
  separer  | Séparer        | Une cloison tombe au milieu du groupe.
  priver   | Priver         | Un outil casse, une réserve se vide.
  avarie   | Abîmer le Site | Une Avarie mineure coupe le bon chemin.
  figurant | Viser un tiers | Un Figurant appelle, craque ou disparaît.
  trace    | Montrer        | Une trace toute fraîche : NT{{ signed(frayeurs.inquietude.cartes) }}.
  marche   | Marchander     | Ça passe, au prix d'une Blessure mineure.
