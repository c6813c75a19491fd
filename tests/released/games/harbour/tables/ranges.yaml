title: Ranges
columns:
  name: {label: Range}
  paces: {label: Paces, type: interval}
  target: {label: Target, type: threshold, order: rising, symbols: {auto: 0, never: highest}}
  drift: {label: Drift, type: integer, symbols: {slack: lowest, varies: none}}
  time: {label: Time, type: duration}
rows: |
  id     | name      | paces | target | drift  | time
  near   | Alongside | 0-2   | auto   | slack  | 30 min
  far    | Offshore  | 5-9   | 5+     | +1     | 2 h 30
  beyond | Horizon   | 24+   | never  | varies | 5 s
