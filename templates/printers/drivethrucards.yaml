# Copy this file to a game's templates/printers/ to change it. Confirm it against the printer's current template.
title: DriveThruCards
source: Its help centre
takes: [deck]
format: pdf/x-1a:2003
colour: cmyk
ink_limit: 240
rich_black: [60, 40, 40, 100]
transparency: false
bleed: 3.175
safe_zone: 3.175
cards: back-front
card_sizes:
  - {cut: poker, page: 2.75x3.75in}
