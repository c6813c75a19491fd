# The test puts the colour profile under assets/.
format: 1
title: Ink Works
language: en
press: {icc: assets/press.icc, condition: HARBOUR1}
components:
  inks: {kind: deck, title: Inks, size: 63x88mm, table: inks}
  notice:
    kind: booklet
    title: Notice
    size: A6
    chapters: [notice]
    cover: false
