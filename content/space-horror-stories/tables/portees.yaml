title: Portées
origin: outdated
review: Dans le texte de l'auteur, 10 m appartient à la fois à C et à M. Nous l'avons laissé à C.
columns:
  code: {label: Portée}
  distance: {label: Distance}
  tireur: {label: Pour le tireur}
rows: |
  id | code | distance                                                          | tireur
  r  | R    | Moins de {{ distance_contact }} m                                 | Corps à corps
  c  | C    | De {{ distance_contact }} à {{ distance_courte }} m               | Avantage
  m  | M    | Plus de {{ distance_courte }} m, jusqu'à {{ distance_moyenne }} m | Neutre
  l  | L    | Plus de {{ distance_moyenne }} m                                  | Désavantage
