title: Guns
group: family
merge: true
columns:
  name: {label: Gun}
  family: {}
  span: {label: Span, type: integer, note: a}
  blast: {label: Blast}
  effect: {label: Effect}
rows: |
  id     | name    | family    | span | blast         | effect
  swivel | Swivel  | Deck guns | 20   | Sharp         | Quick
  long   | Long    | ^         | ^    | Heavy [^b]    | Noisy
  net    | Netcast | Oddities  | 10   | Tangles sails | <
notes:
  a: Counted in fathoms.
  b: Needs both hands.
