# Kästen und Pfeile. Ohne `grid` werden sie automatisch angeordnet.
title: Ein Zug
nodes:
  ziehen: {title: Karte ziehen, next: werfen}
  werfen:
    title: 2W6 werfen
    text: Zielwert erreicht?
    tone: choice
    next: {ja: gehen, nein: ermatten}
  gehen: {title: Meilen ankreuzen, tone: good, end: true}
  ermatten: {title: Erschöpfung ankreuzen, tone: bad, end: true}
grid: |
  ziehen  werfen    gehen
  .       ermatten  .
