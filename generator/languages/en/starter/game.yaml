# The heart of the game: its title, its numbers, its look, and the pieces to print.
# After a change, run `boxwright build`; or leave `boxwright serve` running to see each save.
format: 1
title: Long Road
subtitle: A race over the mountains
language: en
credits: |
  A small game to take apart, and to turn into your own.

# A number is written once, here or in a table, and cited as {{ goal }} wherever it is printed.
values:
  goal: 12
  skill_points: 3
  max_fatigue: 3

# The build stops if one of these is false.
checks:
  - require: goal > max(road.leagues)
    message: One card must not be enough to win.

theme:
  colours:
    deep: "#14262e"    # Covers and card backs
    band: "#24454f"    # Table headers and card bands
    accent: "#2b7078"  # Subheadings and game terms
    glow: "#f6e3bd"    # Highlights on dark colours
    signal: "#e9a93a"  # Ornaments
    tint: "#eef3f1"    # Panels and stripes
  # For a font of your own, put its files under assets/ and write its family here.
  fonts: {title: Source Sans 3, text: Source Sans 3, label: Source Sans 3}
  # SVG, PNG, WebP or JPEG. It is printed on the deep colour.
  logo: assets/logo.svg

# Any text can print these, as in {fatigue}. An icon is a picture of yours, or a bundled one.
icons:
  league: {icon: shoe-print, colour: accent}
  fatigue: {icon: sleep, colour: alarm}

# A layout is a list of layers, painted in order. A box is [left, top, width, height], in millimetres or in %.
layouts:
  stretch:
    - {fill: band, box: [0, 0, 100%, 42%]}
    - {icon: "{{ icon }}", box: [30%, 9%, 40%, 27%], colour: glow}
    - {pip: "{{ target }}", at: top-left, background: signal}
    - {stack: [{use: words}], box: [10%, 45%, 80%, 48%], align: centre, valign: middle}
  meeting:
    - {fill: accent, box: bleed}
    - {icon: "{{ icon }}", box: [30%, 9%, 40%, 27%], colour: paper}
    - {pip: "{{ target }}", at: top-left, background: signal}
    - {stack: [{use: words}], box: [8%, 42%, 84%, 52%], align: centre, valign: middle, background: paper, radius: 2}
  # Both layouts end with these layers. In a stack, they follow one another and shrink together.
  words:
    - {text: "{{ title }}", font: title, size: 15}
    - {text: "{{ skill }} {{ target }}", weight: bold, colour: accent}
    - {text: "{{ text }}"}
    - row: [{icon: league, size: 15, repeat: "{{ leagues }}"}]

# What the box holds that is not printed.
extras: [Two six-sided dice, A pencil]

# Each piece becomes a PDF of that name.
components:
  rules:
    kind: booklet
    title: Rules
    size: A5                  # Or A4, A6, Letter, half-letter, digest, 6x9, 150x150mm…
    chapters: [setup, play]   # Files under chapters/
    index: false
    blurb: |
      The pass closes with the first snow, and the city is still {{ goal }} leagues away.

      Trust your legs, your wits or your smile, and be the first to see its gates.
  cards:
    kind: deck
    title: Road
    size: 63x88mm             # Or poker, bridge, tarot, mini, square…
    table: road               # A card for each row of tables/road.yaml
    layout: "{{ design }}"    # Each row names its layout.
  traveller:
    kind: sheet
    title: Traveller
    size: A5
    copies: 4
    sections:
      - title: Who you are
        frame: Portrait
        fields:
          - {label: Name}
          - {label: Why you are on the road, lines: 3}
      - title: Skills
        fields:
          - {label: Stride, score: true, icon: shoe-print, width: 1/3}
          - {label: Wits, score: true, icon: eye, width: 1/3}
          - {label: Charm, score: true, icon: account-voice, width: 1/3}
      - title: The journey
        fields:
          - {label: Leagues, boxes: goal}
          - {label: Fatigue, boxes: max_fatigue}
          - {label: Travel notes, lines: 3}
