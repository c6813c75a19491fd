# Le cœur du jeu : son titre, ses nombres, son allure et les pièces à imprimer.
# Après une modification, lancez `boxwright build` ; ou laissez tourner `boxwright serve` pour voir chaque changement.
format: 1
title: Longue Route
subtitle: Une course par-delà les montagnes
language: fr
credits: |
  Un petit jeu à démonter, pour en faire le vôtre.

# Un nombre s'écrit une seule fois, ici ou dans une table, et se cite partout ailleurs : {{ but }}.
values:
  but: 12
  points: 3
  fatigue_max: 3

# Rien n'est imprimé si l'une de ces conditions est fausse.
checks:
  - require: but > max(route.lieues)
    message: Une seule carte ne doit pas suffire à gagner.

theme:
  colours:
    deep: "#14262e"    # Couvertures et dos des cartes
    band: "#24454f"    # En-têtes des tables, bandeaux des cartes
    accent: "#2b7078"  # Intertitres et termes de jeu
    glow: "#f6e3bd"    # Rehauts sur fond sombre
    signal: "#e9a93a"  # Ornements
    tint: "#eef3f1"    # Encadrés et lignes alternées
  # Pour une police à vous, placez ses fichiers dans assets/ et écrivez ici sa famille.
  fonts: {title: Source Sans 3, text: Source Sans 3, label: Source Sans 3}
  # SVG, PNG, WebP ou JPEG. Il s'imprime sur la couleur deep.
  logo: assets/logo.svg

# Tout texte peut imprimer ces icônes : écrivez {fatigue}. Chacune est une image à vous, ou une icône fournie.
icons:
  lieue: {icon: shoe-print, colour: accent}
  fatigue: {icon: sleep, colour: alarm}

# Une maquette est une liste de calques, peints dans l'ordre. `box` vaut [gauche, haut, largeur, hauteur], en mm ou en %.
layouts:
  etape:
    - {fill: band, box: [0, 0, 100%, 42%]}
    - {icon: "{{ icon }}", box: [30%, 9%, 40%, 27%], colour: glow}
    - {pip: "{{ seuil }}", at: top-left, background: signal}
    - {stack: [{use: textes}], box: [10%, 45%, 80%, 48%], align: centre, valign: middle}
  rencontre:
    - {fill: accent, box: bleed}
    - {icon: "{{ icon }}", box: [30%, 9%, 40%, 27%], colour: paper}
    - {pip: "{{ seuil }}", at: top-left, background: signal}
    - {stack: [{use: textes}], box: [8%, 42%, 84%, 52%], align: centre, valign: middle, background: paper, radius: 2}
  # Les deux maquettes finissent par ces calques. Dans une pile (`stack`), ils se suivent et rétrécissent ensemble.
  textes:
    - {text: "{{ title }}", font: title, size: 15}
    - {text: "{{ talent }} {{ seuil }}", weight: bold, colour: accent}
    - {text: "{{ text }}"}
    - row: [{icon: lieue, size: 15, repeat: "{{ lieues }}"}]

# Ce que la boîte contient, et qui ne s'imprime pas.
extras: [Deux dés à six faces, Un crayon]

# Chaque pièce devient un PDF du même nom.
components:
  regles:
    kind: booklet
    title: Règles
    size: A5                    # Ou A4, A6, Letter, half-letter, digest, 6x9, 150x150mm…
    chapters: [depart, jouer]   # Des fichiers de chapters/
    index: false
    blurb: |
      Le col ferme à la première neige, et la ville est encore à {{ but }} lieues.

      Fiez-vous à vos jambes, à votre flair ou à votre sourire, et arrivez avant les autres.
  cartes:
    kind: deck
    title: Route
    size: 63x88mm               # Ou poker, bridge, tarot, mini, square…
    table: route                # Une carte par ligne de tables/route.yaml
    layout: "{{ maquette }}"    # Chaque ligne nomme sa maquette.
  fiche:
    kind: sheet
    title: Fiche de voyage
    size: A5
    copies: 4
    sections:
      - title: Qui vous êtes
        frame: Portrait
        fields:
          - {label: Nom}
          - {label: Pourquoi vous partez, lines: 3}
      - title: Talents
        fields:
          - {label: Allure, score: true, icon: shoe-print, width: 1/3}
          - {label: Flair, score: true, icon: eye, width: 1/3}
          - {label: Charme, score: true, icon: account-voice, width: 1/3}
      - title: Le voyage
        fields:
          - {label: Lieues, boxes: but}
          - {label: Fatigue, boxes: fatigue_max}
          - {label: Carnet de route, lines: 3}
