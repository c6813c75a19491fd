# What the manual of the release names. test_documented.py shows that the games use all of it.
keys:
  game: format title subtitle language credits values checks waive theme labels origins press components extras
  theme: colours fonts logo cmyk
  colours: ink paper deep band on-band glow accent alarm signal tint rule muted
  fonts: title text label
  labels: chapter contents credits glossary index notes example odds result box
  origins: current outdated reported house
  press: icc condition
  component: kind title subtitle size copies template origin review waive thickness
  booklet: chapters cover credits contents glossary index art image blurb
  deck: table count colour icon art
  sheet: sections table sides
  sections: title frame fields
  fields: label hint lines boxes score icon suffix width
  sides: title columns blocks
  leaflet: pages
  pages: title blocks origin waive
  gm-screen: panels art image smallest_type hinge
  panels: title columns blocks
  box: size art image subtitle blurb cards badges imprint barcode board turn_in
  badges: icon text
  chapters file: title tagline number blocks origin review waive
  blocks: new_page wide origin review waive
  text block: columns
  table block: title columns where
  entries block: columns where sections related template
  example block: title values checks
  note block: title tone icon
  diagram block: nodes detail
  plan block: key
  odds block: title label show results digits rows columns
  card block: text side
  sheet block: sections callouts
  callouts: field value see text
  image block: caption width
  contents block: contents
  tables file: title columns rows file sheet footnote checks across group merge notes origin review waive
  column: label type optional default hidden value unit symbols align width table variables note order roll flat same_as
  rows: id origin review waive title text icon image portrait back_title back_text names copies
  across: order columns
  checks: require message waive
  waive: code reason rows words
  diagrams file: title nodes grid origin review waive
  node: title text detail icon tone next end
  plans file: title rooms doors ducts exits key scale unit height hull body scenery
  shape: name at size shape centre radius angles path width outline
  exits: room side label
  terms: term definition abbreviation avoid common origin review waive
  printers file: >-
    title source remark takes format colour icc condition ink_limit rich_black transparency bleed safe_zone ppi
    smallest_type smallest_reversed thinnest_line cards card_sizes
  card_sizes: cut page
choices:
  column.type: text prose list integer number threshold range interval dice formula duration ref room plan icon image portrait
  column.align: left centre right
  column.order: rising falling
  column.flat: half mean-down mean-up
  game.language: en fr
  node.tone: step choice good bad
  note block.tone: tip warning
  odds block.show: exactly at_least at_most
  card block.side: front back
  shape.shape: box round hexagon octagon
  exits.side: top right bottom left
functions: >-
  min max sum len abs all any range round floor ceil signed percent lookup roll pool best_of worst_of margin at_least
  at_most exactly mean rolled successes
filters: >-
  map select reject selectattr rejectattr list sort unique first last length sum min max abs round int join lower upper
  capitalize
blocks:
  deck/card.html: front head label title body foot own_back shared_back
  booklet/chapter.html: opener blocks
  booklet/cover.html: game logo plate
  sheet/sheet.html: header field
  sheet/side.html: header body
  sheet/blocks.html: header column
  leaflet/page.html: header blocks
  gm-screen/panel.html: header column
  gm-screen/outside.html: game
  box/wrap.html: lid base sides
  blocks/origin.html: label
  blocks/entries.html: entry
sizes: A4 A5 A6 A7 Letter half-letter digest 6x9 poker bridge tarot mini square 63x88mm 2.5x3.5in
portrait words: >-
  feminine androgynous masculine young mature old face-oval face-square face-round face-long face-heart face-heavy bald
  black-hair brown-hair fair-hair grey-hair white-hair cap beanie bandana turban headscarf comms-cap coveralls
  flight-suit space-suit uniform lab-coat scrubs suit apron tank-top roll-neck armour jacket facing-left facing-front
  facing-right lit-left lit-right chart corridor porthole pipes screens headset earrings scar plaster freckles tattoo
  grime tired gaunt android
portrait series: {skin: 6, eyes: 6, brows: 6, nose: 6, mouth: 6, hair: 16, beard: 5, glasses: 8}
