title: Catches
columns:
  roll: {label: Roll, type: range, same_as: weather.roll}
  fish: {label: Fish, type: list}
  poor: {label: Poor, type: integer}
  rich: {label: Rich, type: integer}
across: {order: rising, columns: [poor, rich]}
waive:
  - {code: order, rows: [lean], reason: Rich waters are overfished.}
rows:
  - {id: good, roll: 2-5, fish: [cod, ling], poor: 1, rich: 2, origin: house, review: Count the ling.}
  - {id: lean, roll: 6-9, fish: "dab, eel (long, thin)", poor: 4, rich: 3}
  - id: odd
    roll: 10+
    fish: sprat sprat; skate
    poor: 5
    rich: 6
    waive: [{code: doubled, reason: That is its name.}]
