title: Un Tour de combat
origin: outdated
nodes:
  depart:
    title: Au contact ?
    text: "À moins de {{ distance_contact }} m"
    tone: choice
    next: {oui: echange, non: tir}
  echange: {title: Corps à corps, text: "Carrure, ou Motricité pour fuir", next: vainqueur}
  tir: {title: Tir, text: "Sang-froid pour viser, Motricité pour esquiver", next: touche}
  vainqueur:
    title: Un vainqueur ?
    text: Un seul jet pour attaquer et parer
    tone: choice
    next: {oui: choix, non: rien}
  touche:
    title: Touché ?
    text: L'égalité profite à la cible d'une Opposition
    tone: choice
    next: {oui: impact, non: rien}
  rien: {title: Sans effet, text: Passez au Tour suivant, end: true}
  choix:
    title: Veut-il blesser ?
    text: Avec sa Puissance au contact
    tone: choice
    next: {oui: blessure, non: prise}
  impact: {title: Impact, text: Puissance de l'arme à distance, next: blessure}
  blessure: {title: Blessure, text: La Protection encaisse d'abord, tone: bad, end: true}
  prise: {title: Prise ou fuite, text: "Il maîtrise l'autre, ou lui échappe", end: true}
grid: |
  echange    depart    tir
  vainqueur  rien      touche
  choix      blessure  impact
  prise      .         .
