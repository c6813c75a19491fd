# Des cases et des flèches. Sans `grid`, elles sont placées pour vous.
title: Un tour
nodes:
  piocher: {title: Piochez une carte, next: lancer}
  lancer:
    title: Lancez 2D6
    text: Seuil atteint ?
    tone: choice
    next: {oui: avancer, non: peiner}
  avancer: {title: Cochez ses lieues, tone: good, end: true}
  peiner: {title: Cochez une Fatigue, tone: bad, end: true}
grid: |
  piocher  lancer  avancer
  .        peiner  .
