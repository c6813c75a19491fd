title: Avaries majeures
origin: outdated
columns:
  nom: {label: Avarie majeure}
  effet: {label: Effet, width: 3/5}
rows: |
  id        | nom                               | effet
  reacteur  | Réacteur en surchauffe            | Le refroidissement a lâché. Tôt ou tard, c'est l'explosion.
  courant   | Défaillance électrique complète   | Tout le Site vit sur des batteries de secours, qui ne dureront pas.
  air       | Défaillance du recyclage de l'air | L'oxygène s'épuise vite.
  eau       | Défaillance du recyclage de l'eau | L'eau potable va manquer.
  ia        | IA hors service (T2, T3)          | Les systèmes vitaux tournent seuls ; les fonctions avancées sont perdues.
  fissure   | Fissure non isolée                | L'isolement a échoué : le Site va perdre tout son air.
  structure | Structure défaillante             | Tout peut s'écrouler ou exploser d'un instant à l'autre.
