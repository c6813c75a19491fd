# Ein Kartensatz ist eine Tabelle mit einer Karte je Zeile. Die Layouts in game.yaml sagen, wo jede Spalte gedruckt wird.
# Die Namen der Symbole stehen auf https://pictogrammers.com/library/mdi/
title: Weg
columns:
  title: {}
  text: {type: prose}
  icon: {}
  copies: {}
  talent: {label: Talent, type: ref, table: talente}
  zielwert: {label: Zielwert, type: threshold}
  meilen: {label: Meilen, type: integer}
  layout: {default: etappe, hidden: true}
rows:
  - id: furt
    title: Kalte Furt
    text: Die Brücke ist fort, der Fluss leider nicht.
    icon: waves
    talent: ausdauer
    zielwert: 8+
    meilen: 2
    copies: 4
  - id: pass
    title: Hoher Pass
    text: Scheiterst du, kreuze eine weitere {müde} [[Erschöpfung]] an.
    icon: terrain
    talent: ausdauer
    zielwert: 10+
    meilen: 4
    copies: 2
  - id: kreuzung
    title: Kreuzung
    text: Jemand hat den Wegweiser umgedreht.
    icon: sign-direction
    talent: scharfsinn
    zielwert: 7+
    meilen: 1
    copies: 4
  - id: wald
    title: Alter Wald
    text: Eine Abkürzung für alle, die wieder hinausfinden.
    icon: pine-tree
    talent: scharfsinn
    zielwert: 9+
    meilen: 3
    copies: 2
  - id: gasthaus
    layout: begegnung
    title: Gasthaus
    text: Gelingt der Wurf, radiere eine {müde} [[Erschöpfung]] aus.
    icon: home-variant
    talent: charme
    zielwert: 7+
    meilen: 1
    copies: 4
  - id: reiter
    layout: begegnung
    title: Postreiter
    text: Er ruft "Steig auf!" und rückt im Sattel nach vorn.
    icon: horse
    talent: charme
    zielwert: 9+
    meilen: 3
    copies: 2
