title: Unterwegs
tagline: Zieh eine Karte, würfle und raste zur rechten Zeit.
blocks:
  # {#zug} benennt die Überschrift, damit [](#zug) ihren Titel und ihre Seite druckt.
  - text: |
      ## Dein Zug {#zug}

      Zieh eine Karte, wirf 2W6 und addiere das genannte [[Talent]] und das Wetter. Erreichst du den [[Zielwert]],
      kreuze ihre Meilen an, sonst eine [[Erschöpfung]]. Ist der Stapel leer, mischt die Karten neu.
  - diagram: zug
  # Ein Beispiel nimmt seine Zahlen aus den Tabellen. Stimmt es nach einer Änderung nicht mehr, wird das gemeldet.
  - example: |
      Du ziehst die {{ weg.furt }} und würfelst {{ wurf }}. Mit {{ ausdauer }} in Ausdauer macht das {{ wurf + ausdauer }}:
      genug für {{ weg.furt.meilen }} Meilen.
    values: {wurf: 6, ausdauer: 2}
    checks:
      - require: wurf + ausdauer >= weg.furt.zielwert
        message: Das Beispiel sagt, dass der Wurf gelingt.
  - note: Bei {{ max_erschoepfung }} [[Erschöpfung]] rastest du im nächsten Zug und radierst sie ganz aus.
    title: Rasten
    icon: campfire
  - text: "## Eine Karte lesen"
  # Eine Karte des Satzes, in wahrer Größe.
  - card: karten.furt
    text: |
      Jede Karte ist ein Stück des Weges. Sie zeigt:

      - das [[Talent]], das sie prüft;
      - den [[Zielwert]], den du erreichen musst;
      - die Meilen {meile}, die du dann gewinnst.
  - text: |
      ## Deine Chancen

      Ohne Bonus schaffst du die Karte "{{ weg.pass }}" in {{ percent(at_least('2d6', weg.pass.zielwert)) }} der Fälle.
  # Wahrscheinlichkeiten werden exakt berechnet.
  - odds: {Ohne Bonus: 2d6, Mit +2: 2d6 + 2}
    label: Zielwert
    show: at_least
    results: range(6, 11)
