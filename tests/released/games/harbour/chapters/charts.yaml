title: Charts
origin: current
blocks:
  - diagram: docking
  - diagram: docking
    nodes: [approach]
    detail: true
  - plan: ship
  - plan: ship
    key: false
  - odds: d4
  - odds:
      Novice: pool('3d8', 7)
      Veteran: pool('3d10', 7)
    title: Hauling Together
    label: Pulls
    show: at_least
    results: range(1, 3)
    digits: 1
  - odds: 2d4
    show: at_most
    results: [3]
  - odds: d8
    show: exactly
    results: [1]
    digits: 2
  - odds:
      Lucky: at_least('d20', power)
    rows: gear
    columns: [name]
