title: D'où viennent les Avaries
origin: outdated
merge: true
columns:
  nom: {label: Cause, width: 1/4}
  origine: {label: Ce qui s'est passé, width: 2/5}
  avarie: {label: Avarie}
rows:
  - id: collision
    nom: Collision
    origine: Un astéroïde, un débris ou un autre Site heurte la coque.
    avarie: Une majeure est très probable, plusieurs mineures sont certaines.
  - id: balle
    nom: Balle perdue
    origine: Un tir manque sa cible.
    avarie: Mineure, sauf si le contexte en décide autrement.
  - id: incendie
    nom: Incendie
    origine: Le feu gagne une installation.
    avarie: ^
  - id: acide
    nom: Acide
    origine: Un corrosif ronge une paroi.
    avarie: ^
  - id: panne
    nom: Panne accidentelle
    origine: Une pièce lâche sans prévenir.
    avarie: ^
  - id: sabotage
    nom: Mauvaise manipulation ou sabotage
    origine: Quelqu'un se trompe, ou cherche à nuire.
    avarie: Mineure ou majeure, au choix du Réalisateur.
    origin: house
    review: L'effet prévu par l'auteur pour cette cause est inconnu.
