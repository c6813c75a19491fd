title: Feats
columns:
  name: {label: Feat}
  harm: {label: Harm, type: dice, flat: half}
  low: {label: Low, type: dice, flat: mean-down}
  high: {label: High, type: dice, flat: mean-up}
  heave: {label: Heave, type: dice, variables: [Brawn]}
  cost: {label: Cost, type: formula, variables: [Rank]}
rows: |
  id  | name | harm             | low    | high | heave          | cost
  ram | Ram  | (D8 x 2) + 1 (9) | D6 (3) | D6   | D4 (2) x Brawn | Rank + 1
