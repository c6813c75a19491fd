# El corazón del juego: su título, sus números, su aspecto y las piezas que se imprimen.
# Tras un cambio, ejecuta `boxwright build`, o deja `boxwright serve` en marcha para ver cada cambio.
# El texto de este ejemplo lo escribió un modelo de lenguaje; ningún hablante nativo lo ha revisado.
format: 1
title: Largo camino
subtitle: Una carrera a través de las montañas
language: es
credits: |
  Un pequeño juego para desmontar y convertir en el tuyo.

# Un número se escribe una sola vez, aquí o en una tabla, y se cita allí donde se imprime: {{ meta }}.
values:
  meta: 12
  puntos: 3
  fatiga_max: 3

# No se imprime nada si una de estas condiciones es falsa.
checks:
  - require: meta > max(camino.leguas)
    message: Una sola carta no debe bastar para ganar.

theme:
  colours:
    deep: "#14262e"    # Cubiertas y reversos de las cartas
    band: "#24454f"    # Cabeceras de las tablas y bandas de las cartas
    accent: "#2b7078"  # Subtítulos y términos del juego
    glow: "#f6e3bd"    # Realces sobre fondo oscuro
    signal: "#e9a93a"  # Adornos
    tint: "#eef3f1"    # Recuadros y filas alternas
  # Para usar una fuente propia, pon sus archivos en assets/ y escribe aquí su familia.
  fonts: {title: Source Sans 3, text: Source Sans 3, label: Source Sans 3}
  # SVG, PNG, WebP o JPEG. Se imprime sobre el color deep.
  logo: assets/logo.svg

# Cualquier texto puede imprimir estos iconos: escribe {fatiga}. Cada uno es una imagen tuya o un icono incluido.
icons:
  legua: {icon: shoe-print, colour: accent}
  fatiga: {icon: sleep, colour: alarm}

# Una maqueta es una lista de capas, pintadas en orden. `box` es [izquierda, arriba, ancho, alto], en mm o en %.
layouts:
  etapa:
    - {fill: band, box: [0, 0, 100%, 42%]}
    - {icon: "{{ icon }}", box: [30%, 9%, 40%, 27%], colour: glow}
    - {pip: "{{ dificultad }}", at: top-left, background: signal}
    - {stack: [{use: textos}], box: [10%, 45%, 80%, 48%], align: centre, valign: middle}
  encuentro:
    - {fill: accent, box: bleed}
    - {icon: "{{ icon }}", box: [30%, 9%, 40%, 27%], colour: paper}
    - {pip: "{{ dificultad }}", at: top-left, background: signal}
    - {stack: [{use: textos}], box: [8%, 42%, 84%, 52%], align: centre, valign: middle, background: paper, radius: 2}
  # Las dos maquetas terminan con estas capas. En una pila (`stack`), van seguidas y se encogen juntas.
  textos:
    - {text: "{{ title }}", font: title, size: 15}
    - {text: "{{ talento }} {{ dificultad }}", weight: bold, colour: accent}
    - {text: "{{ text }}"}
    - row: [{icon: legua, size: 15, repeat: "{{ leguas }}"}]

# Lo que contiene la caja y no se imprime.
extras: [Dos dados de seis caras, Un lápiz]

# Cada pieza se convierte en un PDF con ese nombre.
components:
  reglas:
    kind: booklet
    title: Reglas
    size: A5                     # O A4, A6, Letter, half-letter, digest, 6x9, 150x150mm…
    chapters: [salida, jugar]    # Archivos de chapters/
    index: false
    blurb: |
      El puerto se cierra con las primeras nieves, y aún faltan {{ meta }} leguas para la ciudad.

      Confía en tus piernas, tu cabeza o tu sonrisa, y llega a sus puertas antes que nadie.
  cartas:
    kind: deck
    title: Camino
    size: 63x88mm                # O poker, bridge, tarot, mini, square…
    table: camino                # Una carta por fila de tables/camino.yaml
    layout: "{{ maqueta }}"      # Cada fila nombra su maqueta.
  hoja:
    kind: sheet
    title: Hoja de viaje
    size: A5
    copies: 4
    sections:
      - title: Quién eres
        frame: Retrato
        fields:
          - {label: Nombre}
          - {label: Por qué viajas, lines: 3}
      - title: Talentos
        fields:
          - {label: Aguante, score: true, icon: shoe-print, width: 1/3}
          - {label: Ingenio, score: true, icon: eye, width: 1/3}
          - {label: Encanto, score: true, icon: account-voice, width: 1/3}
      - title: El viaje
        fields:
          - {label: Leguas, boxes: meta}
          - {label: Fatiga, boxes: fatiga_max}
          - {label: Notas de viaje, lines: 3}
