# Das Herz des Spiels: sein Titel, seine Zahlen, sein Aussehen und die Teile, die gedruckt werden.
# Starte nach einer Änderung `boxwright build`, oder lass `boxwright serve` laufen, um jede Änderung zu sehen.
# Den Text dieses Beispiels hat ein Sprachmodell geschrieben; kein Muttersprachler hat ihn geprüft.
format: 1
title: Langer Weg
subtitle: Ein Wettlauf über die Berge
language: de
credits: |
  Ein kleines Spiel zum Zerlegen, aus dem dein eigenes werden kann.

# Eine Zahl steht nur einmal da, hier oder in einer Tabelle, und wird überall sonst zitiert: {{ ziel }}.
values:
  ziel: 12
  punkte: 3
  max_erschoepfung: 3

# Ist eine dieser Bedingungen falsch, wird nichts gedruckt.
checks:
  - require: ziel > max(weg.meilen)
    message: Eine einzige Karte darf nicht zum Sieg reichen.

theme:
  colours:
    deep: "#14262e"    # Umschläge und Kartenrücken
    band: "#24454f"    # Tabellenköpfe und Kartenbänder
    accent: "#2b7078"  # Zwischentitel und Spielbegriffe
    glow: "#f6e3bd"    # Hervorhebungen auf dunklem Grund
    signal: "#e9a93a"  # Ornamente
    tint: "#eef3f1"    # Kästen und Zeilenstreifen
  # Für eine eigene Schrift lege ihre Dateien in assets/ ab und nenne hier ihre Familie.
  fonts: {title: Source Sans 3, text: Source Sans 3, label: Source Sans 3}
  # SVG, PNG, WebP oder JPEG. Es wird auf die Farbe deep gedruckt.
  logo: assets/logo.svg

# Jeder Text kann diese Symbole drucken, etwa mit {müde}. Ein Symbol ist ein eigenes Bild oder ein mitgeliefertes.
icons:
  meile: {icon: shoe-print, colour: accent}
  müde: {icon: sleep, colour: alarm}

# Ein Layout ist eine Liste von Ebenen, der Reihe nach gemalt. `box` ist [links, oben, Breite, Höhe], in mm oder in %.
layouts:
  etappe:
    - {fill: band, box: [0, 0, 100%, 42%]}
    - {icon: "{{ icon }}", box: [30%, 9%, 40%, 27%], colour: glow}
    - {pip: "{{ zielwert }}", at: top-left, background: signal}
    - {stack: [{use: texte}], box: [10%, 45%, 80%, 48%], align: centre, valign: middle}
  begegnung:
    - {fill: accent, box: bleed}
    - {icon: "{{ icon }}", box: [30%, 9%, 40%, 27%], colour: paper}
    - {pip: "{{ zielwert }}", at: top-left, background: signal}
    - {stack: [{use: texte}], box: [8%, 42%, 84%, 52%], align: centre, valign: middle, background: paper, radius: 2}
  # Beide Layouts enden mit diesen Ebenen. In einem Stapel (`stack`) folgen sie aufeinander und schrumpfen gemeinsam.
  texte:
    - {text: "{{ title }}", font: title, size: 15}
    - {text: "{{ talent }} {{ zielwert }}", weight: bold, colour: accent}
    - {text: "{{ text }}"}
    - row: [{icon: meile, size: 15, repeat: "{{ meilen }}"}]

# Was in der Schachtel liegt und nicht gedruckt wird.
extras: [Zwei sechsseitige Würfel, Ein Bleistift]

# Jedes Teil wird zu einem PDF dieses Namens.
components:
  regeln:
    kind: booklet
    title: Regeln
    size: A5                     # Oder A4, A6, Letter, half-letter, digest, 6x9, 150x150mm…
    chapters: [aufbruch, unterwegs]# Dateien in chapters/
    index: false
    blurb: |
      Mit dem ersten Schnee schließt der Pass, und bis zur Stadt sind es noch {{ ziel }} Meilen.

      Verlass dich auf deine Beine, deinen Kopf oder dein Lächeln und erreiche ihre Tore vor allen anderen.
  karten:
    kind: deck
    title: Weg
    size: 63x88mm                # Oder poker, bridge, tarot, mini, square…
    table: weg                   # Eine Karte je Zeile von tables/weg.yaml
    layout: "{{ layout }}"       # Jede Zeile nennt ihr Layout.
  bogen:
    kind: sheet
    title: Reisebogen
    size: A5
    copies: 4
    sections:
      - title: Wer du bist
        frame: Porträt
        fields:
          - {label: Name}
          - {label: Warum du unterwegs bist, lines: 3}
      - title: Talente
        fields:
          - {label: Ausdauer, score: true, icon: shoe-print, width: 1/3}
          - {label: Scharfsinn, score: true, icon: eye, width: 1/3}
          - {label: Charme, score: true, icon: account-voice, width: 1/3}
      - title: Die Reise
        fields:
          - {label: Meilen, boxes: ziel}
          - {label: Erschöpfung, boxes: max_erschoepfung}
          - {label: Reisenotizen, lines: 3}
