# Un mazo es una tabla, con una carta por fila. Las maquetas de game.yaml dicen dónde se imprime cada columna.
# Los nombres de los iconos están en https://pictogrammers.com/library/mdi/
title: Camino
columns:
  title: {}
  text: {type: prose}
  icon: {}
  copies: {}
  talento: {label: Talento, type: ref, table: talentos}
  dificultad: {label: Dificultad, type: threshold}
  leguas: {label: Leguas, type: integer}
  maqueta: {default: etapa, hidden: true}
rows:
  - id: vado
    title: Vado frío
    text: El puente ya no está, pero el río sí.
    icon: waves
    talento: aguante
    dificultad: 8+
    leguas: 2
    copies: 4
  - id: puerto
    title: Puerto alto
    text: Si fallas, marca una {fatiga} [[Fatiga]] más.
    icon: terrain
    talento: aguante
    dificultad: 10+
    leguas: 4
    copies: 2
  - id: cruce
    title: Encrucijada
    text: ¿Quién le ha dado la vuelta al letrero?
    icon: sign-direction
    talento: ingenio
    dificultad: 7+
    leguas: 1
    copies: 4
  - id: bosque
    title: Bosque viejo
    text: Un atajo, para quien encuentre la salida.
    icon: pine-tree
    talento: ingenio
    dificultad: 9+
    leguas: 3
    copies: 2
  - id: posada
    maqueta: encuentro
    title: Posada
    text: Si tienes éxito, borra una {fatiga} [[Fatiga]].
    icon: home-variant
    talento: encanto
    dificultad: 7+
    leguas: 1
    copies: 4
  - id: correo
    maqueta: encuentro
    title: Correo a caballo
    text: Te grita "¡Sube!" y te hace sitio en la grupa.
    icon: horse
    talento: encanto
    dificultad: 9+
    leguas: 3
    copies: 2
