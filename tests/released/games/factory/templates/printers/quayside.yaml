title: Quayside Press
source: Its price list
remark: Deliver before noon.
takes: [deck]
format: pdf/x-4
colour: cmyk
icc: assets/press.icc
condition: HARBOUR2
ink_limit: 280
rich_black: [60, 40, 40, 100]
transparency: false
bleed: 2
safe_zone: 3
ppi: 200
smallest_type: 6
smallest_reversed: 7
thinnest_line: 0.4
cards: back-front
card_sizes:
  - {cut: 63x88mm, page: 67x92mm}
