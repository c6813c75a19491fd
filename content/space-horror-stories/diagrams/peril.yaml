title: Du Danger à la Blessure
origin: outdated
nodes:
  danger: {title: Un Danger, text: Une Difficulté et une Puissance, next: test}
  test:
    title: Évité ?
    text: Test de Motricité ou de Carrure
    tone: choice
    next: {oui: indemne, non: issue}
  indemne: {title: Indemne, text: La Scène continue, tone: good, end: true}
  issue:
    title: Coincé ?
    text: Au choix du Réalisateur
    tone: choice
    next: {oui: coince, non: armure}
  coince: {title: Pris au piège, text: Il faudra vous dégager, tone: bad, end: true}
  armure:
    title: Protection
    text: Absorbe-t-elle toute la Puissance ?
    tone: choice
    next: {oui: absorbe, non: pioche}
  absorbe: {title: Choc absorbé, text: La Protection s'use, tone: good, end: true}
  pioche: {title: Pioche, text: Une carte par point de Puissance restant, next: blessure}
  blessure: {title: Blessure, text: Gardez la plus haute Gravité, tone: bad, end: true}
grid: |
  danger   test    indemne
  coince   issue   blessure
  absorbe  armure  pioche
