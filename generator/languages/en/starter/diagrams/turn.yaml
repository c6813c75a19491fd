# Boxes and arrows. Without a `grid`, they are placed for you.
title: A turn
nodes:
  draw: {title: Draw a card, next: roll}
  roll:
    title: Roll 2D6
    text: Target reached?
    tone: choice
    next: {yes: go, no: tire}
  go: {title: Mark its leagues, tone: good, end: true}
  tire: {title: Mark one Fatigue, tone: bad, end: true}
grid: |
  draw  roll  go
  .     tire  .
