# The workbooks, the font and the pictures that are not SVG are made by ../../helpers.py.
format: 1
title: Salt Harbour
subtitle: Tides and cargo
language: en
credits: Written by the **harbour pilots**.
labels:
  chapter: Voyage
  contents: Itinerary
  credits: Thanks
  glossary: Jargon
  index: Finder
  notes: Jottings
  example: Yarn
  odds: Prospects
  result: Outcome
  box: Stowage
origins: {house: Local custom, outdated: Former custom, reported: Hearsay, current: Standing order}
extras: [Two wooden dice]
theme:
  logo: assets/logo.svg
  fonts: {title: Chakra Petch, text: Spectral, label: Source Sans 3}
  colours:
    ink: "#1a1a1a"
    paper: "#ffffff"
    deep: "#10243a"
    band: "#1d3f5e"
    on-band: "#ffffff"
    glow: "#ffe08a"
    accent: "#17695f"
    alarm: "#b02a18"
    signal: "#8a5a00"
    tint: "#eef3f6"
    rule: "#9aa7b0"
    muted: "#4d5860"
  cmyk: {accent: [85, 20, 60, 25]}
values:
  hand: 6
  wear(armour, blow): max(0, armour - blow)
  by_call: wear(5, 2)
  by_min: min(4, hand)
  by_max: max(gear.power)
  by_sum: sum(gear.power)
  by_len: len(gear)
  by_abs: abs(-7)
  by_all: all([hand > 1, hand > 9])
  by_any: any([hand > 1, hand > 9])
  by_range: range(1, 4) | list
  by_round: round(2.5)
  by_round_digits: round(1.26, digits=1)
  by_floor: floor(7 / 2)
  by_ceil: ceil(7 / 2)
  by_signed: signed(-1)
  by_percent: percent(1 / 3, digits=1)
  by_lookup: lookup(weather, 7)
  by_roll: mean(roll('2d6 + 1'))
  by_pool: at_least(pool('3d8', 7), 2)
  by_pool_under: exactly(pool('2d6', 2, under=true), 2)
  by_pool_fudge: mean(pool('1d6', 4, fudge=2))
  by_best_of: exactly(best_of(cargo.worth, 2), 5)
  by_worst_of: exactly(worst_of(cargo | selectattr('worth'), 2, 'worth'), 2)
  by_margin: at_least(margin('d6', 'd6'), 1)
  by_at_most: at_most('2d6', 7)
  by_successes: successes(rolled('3d8', [4, 8, 5]), 5)
  by_successes_under: successes([4, 8, 5], 4, under=true)
  by_map: gear | map(attribute='power') | list
  by_select: gear.power | select('gt', 2) | list
  by_reject: gear.power | reject('gt', 2) | list
  by_selectattr: gear | selectattr('power', 'ge', 3) | length
  by_rejectattr: gear | rejectattr('power', 'ge', 3) | first
  by_sort: ([3, 1, 3, 2]) | unique | sort | join('/')
  by_last: gear | last
  by_totals: (gear.power | sum) * 100 + (gear.power | min) * 10 + (gear.power | max)
  by_rounding: (-2.6) | abs | round | int
  by_case: ('Fog' | lower) ~ ('Fog' | upper) ~ ('fog' | capitalize)
checks:
  - {require: hand <= 7, message: A hand is small.}
  - require: hand == 5
    waive: {reason: The larger hand is meant.}
waive:
  - {code: placeholder, words: [TBD], reason: The harbour office really writes this.}
components:
  rules:
    kind: booklet
    title: Pilot Book
    subtitle: Read this first
    size: A5
    thickness: 0.1
    chapters: [sailing, stores, charts, appendix]
    cover: true
    credits: true
    contents: true
    glossary: true
    index: true
    art: art/waves.svg
    blurb: Bring every ship *safely* home.
  log:
    kind: booklet
    title: Tide Log
    size: digest
    chapters: [foreword]
    image: assets/sea.svg
    credits: false
    contents: false
    glossary: false
    index: false
    origin: current
    review: Ask the printer about staples.
  cargo:
    kind: deck
    title: Cargo
    subtitle: Goods aboard
    size: poker
    table: cargo
    count: 4
    colour: accent
    icon: anchor
    art: art/waves.svg
  omens:
    kind: deck
    title: Omens
    size: 63x88mm
    table: omens
    template: cards/blocks.html
    count: 9
    waive: [{code: deck-count, reason: The rest come later.}]
  crew:
    kind: deck
    title: Crew
    size: 2.5x3.5in
    table: crew
    template: cards/faces.html
  captain:
    kind: sheet
    title: Captain Sheet
    size: A5
    copies: 2
    sections:
      - title: Identity
        frame: Likeness
        fields:
          - {label: Name, hint: as shouted, width: 1/2}
          - {label: Vessel, width: 1/2}
          - {label: History, lines: 2}
      - fields:
          - {label: Nerve, score: true, icon: skull, suffix: +, width: 2/5}
          - {label: Fatigue, boxes: hand}
  ports:
    kind: sheet
    title: Port Sheets
    size: A6
    table: ports
  aid:
    kind: sheet
    title: Deck Aid
    size: A5 landscape
    sides:
      - title: Mooring
        columns: 2
        blocks: [{text: Throw the bow line.}, {text: Then make it fast.}]
  welcome:
    kind: leaflet
    title: Welcome Aboard
    size: A6
    pages:
      - title: Casting Off
        blocks: [{text: "Begin with [](#component:rules)."}]
      - origin: reported
        blocks: [{text: The ferry leaves at at dawn.}]
        waive: [{code: doubled, reason: The ferryman stammers.}]
  screen:
    kind: gm-screen
    title: Harbour Screen
    size: A6
    art: art/waves.svg
    smallest_type: 7
    hinge: 5
    panels:
      - title: Signals
        columns: 2
        blocks:
          - {text: Watch the mast., wide: true}
          - {text: Red means wait.}
          - {text: Green means sail., new_page: true}
      - blocks: [{text: Ring the bell twice.}]
  box:
    kind: box
    title: Harbour Box
    subtitle: All hands wanted
    size: 165x225x40mm
    art: art/waves.svg
    blurb: A game of **wet boots**.
    cards: [cargo.tea]
    badges: [{icon: account-group, text: Four players}]
    imprint: Printed by the quay.
    barcode: assets/barcode.svg
    board: 1.5
    turn_in: 15
