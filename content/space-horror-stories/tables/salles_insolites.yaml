title: Une salle insolite
origin: house
columns:
  jet: {label: d10, type: range, roll: 1d10, align: centre, width: 1/14}
  nom: {label: Salle, width: 1/5}
  usage: {label: Ce qu'elle apporte au Film}
rows: |
  jet | nom              | usage
  1   | Chapelle         | Les noms des morts du bord y sont gravés. On peut se cacher sous l'autel.
  2   | Abri solaire     | Des murs d'eau, une seule porte. Ni la radio ni les alarmes n'y parviennent : on en ressort sans savoir ce qui a changé.
  3   | Cellule          | La meilleure serrure du bord. Elle ne s'ouvre que de l'extérieur.
  4   | Chambre sourde   | Ses murs de mousse boivent les cris, même porte ouverte.
  5   | Centrifugeuse    | À pleine vitesse, elle cloue au sol tout ce qui s'y trouve.
  6   | Cabine témoin    | Des mannequins y sont attablés dans la pénombre. Combien étaient-ils ?
  7   | Élevage          | Un million de grillons, qui se taisent dès qu'on approche.
  8   | Simulateur       | La copie exacte de la passerelle. Qui s'y réveille peut lancer des appels pendant des heures.
  9   | Effets des morts | Trente ans de sacs jamais réclamés. Chacun peut y dénicher un objet courant, une fois par Film.
  10  | Module inachevé  | Une bâche tendue tient lieu de coque. Le moindre coup de lame l'ouvre au vide.
