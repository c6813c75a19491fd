# Cajas y flechas. Sin `grid`, se colocan solas.
title: Un turno
nodes:
  robar: {title: Roba una carta, next: tirar}
  tirar:
    title: Tira 2D6
    text: ¿Alcanzas la Dificultad?
    tone: choice
    next: {sí: avanzar, no: fallar}
  avanzar: {title: Marca sus leguas, tone: good, end: true}
  fallar: {title: Marca una Fatiga, tone: bad, end: true}
grid: |
  robar  tirar   avanzar
  .      fallar  .
