title: Pions du plan
origin: house
columns:
  title: {label: Pion}
  chiffre: {type: integer, optional: true}
  dessin: {hidden: true}
  couleur: {type: colour}
  dessin_dos: {hidden: true, optional: true}
  couleur_dos: {type: colour, optional: true}
  copies: {}
checks:
  - require: id != 'bruit' or copies >= ecouteuse_charge - 1 + ecouteuse_bruit_leurre
    message: Il y a assez de pions pour le plus gros bruit, même quand l'Écouteuse est sur le point de charger.
  - require: id != 'fleur' or copies >= sites_salles
    message: Toutes les salles d'un plan peuvent fleurir.
  - require: id not in ['tension', 'munitions'] or copies == len(pions.chiffre | select | list)
    message: Chaque Protagoniste a de quoi marquer son NT et ses munitions.
rows: |
  id        | title             | chiffre | dessin       | couleur | dessin_dos     | couleur_dos | copies
  p1        | Protagoniste 1    | 1       | casque       | glow    |                |             | 1
  p2        | Protagoniste 2    | 2       | casque       | glow    |                |             | 1
  p3        | Protagoniste 3    | 3       | casque       | glow    |                |             | 1
  p4        | Protagoniste 4    | 4       | casque       | glow    |                |             | 1
  p5        | Protagoniste 5    | 5       | casque       | glow    |                |             | 1
  p6        | Protagoniste 6    | 6       | casque       | glow    |                |             | 1
  figurant  | Figurant          |         | buste        | rule    | mort           |             | 5
  entite    | Entité            |         | monstre      | alarm   |                |             | 6
  avarie    | Avarie            |         | foudre       | signal  | explosion      | alarm       | 6
  verrou    | Porte verrouillée |         | verrou       | signal  | ouvert         | rule        | 6
  feu       | Feu               |         | feu          | alarm   | vide           | rule        | 6
  rebours   | Compte à rebours  |         | rebours      | alarm   |                |             | 1
  tension   | NT                |         | pouls        | alarm   |                |             | 6
  munitions | Munitions         |         | munitions    | rule    |                |             | 6
  bruit     | Bruit             |         | bruit        | signal  |                |             | 10
  fleur     | Salle fleurie     |         | fleur        | glow    |                |             | 10
