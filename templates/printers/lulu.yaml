# Copy this file to a game's templates/printers/ to change it. Confirm it against the printer's current template.
title: Lulu
source: Its help centre for the rules on files; second-hand for most figures
takes: [booklet]
format: pdf
colour: rgb
transparency: false
bleed: 3.175
safe_zone: 12.7
books:
  sizes:
    - 4.25x6.875in
    - 5x8in
    - 5.5x8.5in
    - 5.83x8.27in # A5
    - 6x9in
    - 6.14x9.21in
    - 6.625x10.25in
    - 7x10in
    - 7.44x9.68in
    - 7.5x7.5in
    - 8.27x11.69in # A4
    - 8.5x8.5in
    - 8.5x11in
    - 9x7in
    - 11x8.5in
    - 11.69x8.27in
  gutters:
    - {most_pages: 60, margin: 0.5in}
    - {most_pages: 150, margin: 0.625in}
    - {most_pages: 400, margin: 1in}
    - {most_pages: 600, margin: 1.125in}
    - {margin: 1.25in}
  bindings:
    - {name: stapled, fewest_pages: 4, most_pages: 48, multiple: 4}
    - {name: glued, fewest_pages: 32, most_pages: 800, spine_extra: 0.06in}
  papers:
    white: {thickness: 0.002252252in} # 444 pages to the inch
    cream: {thickness: 0.002252252in, black_only: true}
    standard-colour: {thickness: 0.002252252in}
    premium-colour: {thickness: 0.002252252in}
  spine_text_from: 81
  barcode: {size: 3.625x1.25in, margin: 0.5in}
