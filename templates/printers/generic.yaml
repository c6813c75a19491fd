# Copy this file to a game's templates/printers/ to change it. Confirm it against the printer's current template.
title: Generic
source: What a usual factory asks for. It does not suit DriveThruCards, nor a printer on demand.
format: pdf/x-4
colour: cmyk
ink_limit: 300
transparency: true
bleed: 3
safe_zone: 4
ppi: 300
smallest_type: 6
smallest_reversed: 7
thinnest_line: 0.5
cards: front-back
