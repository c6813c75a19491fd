title: Avaries mineures
origin: outdated
columns:
  nom: {label: Avarie mineure}
  effet: {label: Effet, width: 3/5}
rows: |
  id        | nom                              | effet
  eclairage | Panne d'éclairage                | Une coursive ou une salle est plongée dans le noir.
  courant   | Défaillance électrique localisée | La zone passe sur l'alimentation de secours : lumière rouge, terminaux en veille.
  porte     | Système d'ouverture endommagé    | Une porte ne s'ouvre plus qu'à la main.
  eau       | Fuite d'eau                      | En apesanteur, l'eau flotte. Si rien n'est fait, elle inonde la zone.
  vapeur    | Fuite de vapeur brûlante         | Blessure (1) au contact.
  ia        | IA dysfonctionnelle (T2, T3)     | Des dérèglements en tout genre.
  fissure   | Fissure dans la coque            | L'air s'échappe. En principe, la zone s'isole d'elle-même.
