title: D'où viennent les Avaries
origin: outdated
columns:
  nom: {label: Cause}
  avarie: {label: Avarie}
rows:
  - id: collision
    nom: Collision
    avarie: Une majeure est très probable, plusieurs mineures sont certaines.
  - id: balle
    nom: Balle perdue
    avarie: Mineure, sauf si le contexte en décide autrement.
  - id: incendie
    nom: Incendie
    avarie: Mineure, sauf si le contexte en décide autrement.
  - id: acide
    nom: Acide
    avarie: Mineure, sauf si le contexte en décide autrement.
  - id: panne
    nom: Panne accidentelle
    avarie: Mineure, sauf si le contexte en décide autrement.
  - id: sabotage
    nom: Mauvaise manipulation ou sabotage
    avarie: Mineure ou majeure, au choix du Réalisateur.
    origin: house
    review: L'effet prévu par l'auteur pour cette cause est inconnu.
