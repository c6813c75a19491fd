# Copy this file to a game's templates/printers/ to change it. Confirm it against the printer's current template.
title: Amazon KDP
source: Its help pages for the rules on files; second-hand for most figures
takes: [booklet]
format: pdf
colour: rgb
transparency: false
metadata: false
bleed: 3.175
safe_zone: 9.525
books:
  inner_bleed: false
  sizes:
    - 5x8in
    - 5.06x7.81in
    - 5.25x8in
    - 5.5x8.5in
    - 6x9in
    - 6.14x9.21in
    - 6.69x9.61in
    - 7x10in
    - 7.44x9.69in
    - 7.5x9.25in
    - 8x10in
    - {cut: 8.25x6in, most_pages: 800}
    - {cut: 8.25x8.25in, most_pages: 800}
    - {cut: 8.27x11.69in, most_pages: 780} # A4
    - {cut: 8.5x8.5in, most_pages: 590}
    - {cut: 8.5x11in, most_pages: 590}
  custom_sizes: {smallest: 4x6in, largest: 8.5x11.69in}
  gutters:
    - {most_pages: 150, margin: 0.375in}
    - {most_pages: 300, margin: 0.5in}
    - {most_pages: 500, margin: 0.625in}
    - {most_pages: 700, margin: 0.75in}
    - {margin: 0.875in}
  bindings:
    - {name: glued, fewest_pages: 24, most_pages: 828}
  papers:
    white: {thickness: 0.002252in, black_only: true}
    cream: {thickness: 0.0025in, most_pages: 776, black_only: true}
    standard-colour: {thickness: 0.002252in, fewest_pages: 72, most_pages: 600}
    premium-colour: {thickness: 0.002347in}
  spine_text_from: 79
  barcode: {size: 2x1.2in, margin: 0.25in, white: true}
