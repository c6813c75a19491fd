title: Temps avant chaque degré d'Hypoxie
origin: house
columns:
  nom: {label: Pièce close}
  volume: {label: Volume, type: integer, unit: m³, order: rising}
  seul: {label: Seul, value: "duree_lisible(air_clos(volume, 1))", align: centre}
  deux: {label: À deux, value: "duree_lisible(air_clos(volume, 2))", align: centre}
  quatre: {label: À quatre, value: "duree_lisible(air_clos(volume, 4))", align: centre}
  percee: {label: Percée par une balle, value: duree_lisible(volume * fuite_par_m3), align: centre}
rows: |
  id      | nom             | volume
  placard | Placard         | 2
  cabine  | Petite cabine   | 12
  local   | Local technique | 40
  salle   | Salle d'un plan | 360
checks:
  - require: volume * fuite_par_m3 < air_clos(volume, 4)
    message: Une fuite vide la pièce plus vite que ses occupants n'en vicient l'air.
  - require: nom not in lieux.lieu | join(' ')
    message: La table ne donne pas à une salle des plans un autre volume que le sien.
