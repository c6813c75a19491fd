# French, on the bundled templates alone.
format: 1
title: Quart de nuit
subtitle: Une veille en mer
language: fr
values:
  main_max: 6
  charge: 9 / 4
components:
  regles: {kind: booklet, title: Règles, size: A5, chapters: [jouer]}
  cartes: {kind: deck, title: Alertes, size: poker, table: alertes}
  ecran:
    kind: gm-screen
    title: Écran
    size: A6
    image: assets/nuit.svg
    panels:
      - {title: Rappels, blocks: [{text: Gardez le cap.}]}
  boite:
    kind: box
    title: Boîte
    subtitle: Tenez bon
    image: assets/nuit.svg
    blurb: Une longue nuit commence.
    badges: [{icon: clock-outline, text: Une heure}]
    imprint: Imprimé au port.
