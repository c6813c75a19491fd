# Copy this file to a game's templates/printers/ to change it. Confirm it against the printer's current template.
title: MakePlayingCards
source: Second-hand
takes: [deck]
format: png
colour: rgb
ppi: 300
bleed: 2.99 # 36 px, as near as its page allows
safe_zone: 3.048
card_sizes:
  - {cut: 63x88mm, page: 2.72x3.7in} # 816 × 1110 px
  - {cut: poker, page: 2.74x3.74in} # 822 × 1122 px
  - {cut: bridge, page: 2.49x3.74in} # 747 × 1122 px
  - {cut: 2.75x4.75in, page: 2.99x4.99in} # Tarot: 897 × 1497 px
  - {cut: 1.75x2.5in, page: 1.99x2.74in} # Mini: 597 × 822 px
