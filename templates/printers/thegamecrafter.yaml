# Copy this file to a game's templates/printers/ to change it. Confirm it against the printer's current template.
title: The Game Crafter
source: Second-hand
takes: [deck]
format: png
colour: rgb
ppi: 300
bleed: 3.175
safe_zone: 3.175
card_sizes:
  - {cut: poker, page: 2.75x3.75in} # 825 × 1125 px
  - {cut: bridge, page: 2.5x3.75in} # 750 × 1125 px
  - {cut: 2.75x4.75in, page: 3x5in} # Tarot: 900 × 1500 px
  - {cut: 1.75x2.5in, page: 2x2.75in} # Mini: 600 × 825 px
  - {cut: 3.5x3.5in, page: 3.75x3.75in} # Square: 1125 × 1125 px
  - {cut: 2.5x2.5in, page: 2.75x2.75in} # Small square: 825 × 825 px
  - {cut: 3.5x5.5in, page: 3.75x5.75in} # Jumbo: 1125 × 1725 px
