title: En marcha
tagline: Roba una carta, tira los dados y descansa a tiempo.
blocks:
  # {#turno} da nombre al título, para que [](#turno) lo imprima con su página.
  - text: |
      ## Tu turno {#turno}

      Roba una carta, tira 2D6 y suma el [[Talento]] que indica y el tiempo del día. Si alcanzas su
      [[Dificultad]], marca sus leguas. Si no, marca una [[Fatiga]]. Baraja de nuevo las cartas cuando se acaben.
  - diagram: turno
  # Un ejemplo toma sus números de las tablas. Si cambian y deja de ser cierto, se señala un error.
  - example: |
      Robas el {{ camino.vado }} y sacas {{ dados }}. Con {{ aguante }} en Aguante, sumas {{ dados + aguante }}:
      suficiente para avanzar {{ camino.vado.leguas }} leguas.
    values: {dados: 6, aguante: 2}
    checks:
      - require: dados + aguante >= camino.vado.dificultad
        message: El ejemplo dice que la tirada tiene éxito.
  - note: Con {{ fatiga_max }} de [[Fatiga]], pasa tu próximo turno descansando y bórrala toda.
    title: Descansar
    icon: campfire
  - text: "## Cómo leer una carta"
  # Una carta del mazo, a tamaño real.
  - card: cartas.vado
    text: |
      Cada carta es un tramo del camino. Muestra:

      - el [[Talento]] que pone a prueba;
      - la [[Dificultad]] que hay que alcanzar;
      - las leguas {legua} que avanzas si lo logras.
  - text: |
      ## Tus posibilidades

      Sin bonificación, cruzas el {{ camino.puerto }} el {{ percent(at_least('2d6', camino.puerto.dificultad)) }} de las veces.
  # Las probabilidades se calculan con exactitud.
  - odds: {Sin bonificación: 2d6, Con +2: 2d6 + 2}
    label: Dificultad
    show: at_least
    results: range(6, 11)
