# A small game with every block and most kinds of component, to show and to test the looks.
format: 1
title: The Salt Road
subtitle: Smugglers and spirits of the drowned coast
author: The Boxwright project
isbn: 978-0-306-40615-7
language: en
theme: {preset: station}
credits: A specimen, written to show the looks. Nobody has played it.
extras: [Two six-sided dice]
components:
  book:
    kind: booklet
    title: Rules
    size: A5
    blurb: |
      The sea leaves twice a day. It always comes back.

      Lead your mules over the flats by night, and pay whatever waits at the ford.
    chapters:
      - {part: The Crossing, chapters: [flats]}
      - {part: The Far Shore, chapters_start: run-on, chapters: [ford, chapel]}
  omens: {kind: deck, title: Omens, size: poker, table: omens}
  carrier:
    kind: sheet
    title: Carrier
    size: A5
    sections:
      - title: Who you are
        frame: Portrait
        fields: [{label: Name}, {label: What you owe, hint: and to whom, lines: 3}]
      - title: Gifts
        fields:
          - {label: Grit, score: true, icon: arm-flex, width: 1/3}
          - {label: Guile, score: true, icon: eye, width: 1/3}
          - {label: Luck, score: true, icon: clover, suffix: +, width: 1/3}
      - title: The night
        fields: [{label: Tide, boxes: 6}, {label: Load, lines: 4}]
  aid:
    kind: leaflet
    title: At the ford
    size: A6
    pages:
      - blocks: [{text: Roll once for each mile of open sand.}, {table: sands}]
  screen:
    kind: gm-screen
    title: Screen
    size: A5 landscape
    panels:
      - {title: The night, blocks: [{table: sands}, {odds: 2d6, title: Two dice}]}
      - {title: The drowned, blocks: [{entries: spirits, compact: true}, {note: The sea never bargains., tone: warning}]}
  box:
    kind: box
    title: Box
    blurb: The sea leaves twice a day. It always comes back.
    cards: [omens.bell, omens.debt]
    badges: [{icon: account-group, text: 2 to 5 players}, {icon: clock-outline, text: One evening}]
