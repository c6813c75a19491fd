title: Ce que couvre chaque Caractéristique
origin: current
columns:
  nom: {label: Caractéristique}
  domaine: {label: Domaine}
  usages: {label: Elle sert à}
rows: |
  id          | nom         | domaine                     | usages
  carrure     | Carrure     | Force et endurance          | Combattre au corps à corps, tenir l'effort, pousser, soulever, forcer, intimider.
  motricite   | Motricité   | Mouvement                   | Courir, sauter, ramper, esquiver, fuir, se déplacer sans bruit.
  science     | Science     | Savoir et technique         | Pratiquer la médecine et les sciences, réparer, fabriquer, piloter, connaître les Sites, pirater.
  relationnel | Relationnel | Aisance avec les autres     | Discuter, persuader, déceler un mensonge, tromper, rassurer.
  sang_froid  | Sang-froid  | Maîtrise de soi et attention | Rester rationnel, supporter la douleur, ne pas s'effondrer, viser, surveiller, ne pas se laisser surprendre, rester caché sans bouger.
