# Copy this file to a game's templates/printers/ to change it. Confirm it against the printer's current template.
title: DriveThruRPG
source: Its help centre for the rules on files; second-hand for most figures
takes: [booklet]
format: pdf/x-1a:2001
colour: cmyk
ink_limit: 240
rich_black: [60, 40, 40, 100]
bleed: 3.175
safe_zone: 12.7
books:
  inner_bleed: false
  sizes:
    - {cut: 5x8in, multiple: 6}
    - {cut: 5.06x7.81in, multiple: 6}
    - {cut: 5.25x8in, multiple: 6}
    - {cut: 5.5x8.5in, multiple: 6}
    - {cut: 5.83x8.27in, multiple: 6} # A5
    - {cut: 6x9in, multiple: 6}
    - {cut: 6.14x9.21in, multiple: 6}
    - {cut: 6.625x10.25in, multiple: 4}
    - {cut: 6.69x9.61in, multiple: 4}
    - {cut: 7x10in, multiple: 4}
    - {cut: 7.44x9.69in, multiple: 4}
    - {cut: 7.5x9.25in, multiple: 4}
    - {cut: 8x10in, multiple: 4}
    - {cut: 8.25x11in, multiple: 4}
    - {cut: 8.27x11.69in, multiple: 4} # A4
    - {cut: 8.5x8.5in, multiple: 4}
    - {cut: 8.5x11in, multiple: 4}
  gutters:
    - {margin: 0.5in}
  bindings:
    - {name: glued, fewest_pages: 18}
  # No papers: only the template that it generates gives the width of the spine.
  blank_last_page: true
  spine_text_from: 48
  spine_safe_zone: 0.03125in
  barcode: {size: 2x1.2in, margin: 0.5in, white: true}
