# Copy this file to a game's templates/printers/ to change it. Confirm it against the printer's current template.
title: MeinSpiel
source: meinspiel.de
remark: The cards keep their own size. Check that it is one that MeinSpiel cuts.
takes: [deck]
format: pdf/x-4
colour: cmyk
ink_limit: 300
bleed: 3
safe_zone: 4
smallest_type: 6
smallest_reversed: 7
thinnest_line: 0.5
cards: two-files
deck_sizes: [33, 55, 110] # Not from its guide: confirm them for your size of card.
