# Un chapitre est une liste de blocs. Le texte est du Markdown.
title: Le départ
tagline: De deux à quatre voyageurs, une route, et l'hiver qui approche.
blocks:
  - text: |
      Vous faites la course jusqu'à la ville. Pour gagner, parcourez **{{ but }} lieues** avant les autres.

      ## Votre personnage

      Prenez une fiche, choisissez un nom et répartissez {{ points }} points entre vos [[Talents|Talent]].
  - table: talents
  - text: |
      ## La route

      Mélangez les {{ components.cartes.cards }} cartes et posez-les face cachée. La personne qui a le plus marché
      aujourd'hui commence : voir [](#tour).
  - text: |
      ## Le temps qu'il fait

      Au début de chaque manche, lancez les dés une fois pour tout le monde.
  - table: meteo
