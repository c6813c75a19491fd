title: What lies ahead
columns:
  roll: {label: d6, type: range, roll: d6}
  ground: {label: Ground}
  sign: {label: Sign}
rows: |
  roll | ground      | sign
  1    | Quicksand   | A hat, lying quite dry
  2    | A channel   | Ripples that run against the wind
  3    | Mussel beds | The mules go lame, one after another
  4    | A wreck     | Smoke from its galley
  5-6  | Firm sand   | Hoofprints, and they are your own
