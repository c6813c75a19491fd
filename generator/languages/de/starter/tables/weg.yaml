# Ein Kartensatz ist eine Tabelle. Eine Karte liest `title`, `text`, `icon` (oder `image`) und `copies` und druckt auch die übrigen Spalten.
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
    text: Scheiterst du, kreuze eine weitere [[Erschöpfung]] an.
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
    title: Gasthaus
    text: Gelingt der Wurf, radiere eine [[Erschöpfung]] aus.
    icon: home-variant
    talent: charme
    zielwert: 7+
    meilen: 1
    copies: 4
  - id: reiter
    title: Postreiter
    text: Er ruft "Steig auf!" und rückt im Sattel nach vorn.
    icon: horse
    talent: charme
    zielwert: 9+
    meilen: 3
    copies: 2
