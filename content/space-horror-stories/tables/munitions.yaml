title: Munitions d'une arme approvisionnée
origin: house
review: Aucun chiffre de munitions n'est connu. Ceux-ci sont les nôtres.
columns:
  tours: {label: Tours, type: integer, order: rising}
  concerne: {label: Armes, type: list, table: armes}
rows: |
  id      | tours | concerne
  unique  | 1     | grenade, explosif
  maigre  | 3     | impulsions, hypodermique, paralysant
  courte  | 4     | revolver, pompe, lance_flammes, pistolet_gauss, fusil_gauss
  moyenne | 6     | poing, mitrailleuse_legere, assaut, fusil_impulsions, rayon
  longue  | 10    | laser, grand_laser, chalumeau, clous, mitrailleuse_lourde, mitrailleuse_gauss
