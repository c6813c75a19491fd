title: Gear
origin: current
review: Weigh these again.
footnote: Rust is *free*.
columns:
  name: {label: Tool, type: text, align: left, width: 1/4}
  power: {label: Power, type: integer, order: rising, align: centre}
  mass: {label: Mass, type: number, unit: kg, order: falling, align: right}
  reach: {label: Reach, type: ref, table: ranges}
  double: {label: Double, type: integer, value: power * 2}
  maker: {label: Maker, optional: true, default: Unsigned}
  secret: {label: Secret, hidden: true}
rows: |
  id      | name    | power | mass    | reach | maker   | secret
  hook    | Hook    | 2     | 3.25 kg | near  | Ada\|Bo | Bent tip
  oar     | Oar     | 3     | 2.75    | near  |         | Split blade
  harpoon | Harpoon | 12    | 1.25    | far   | Cole    | Silver barb
checks:
  - require: power <= 9
    message: No tool is that strong.
    waive: {rows: [harpoon], reason: It is bolted to the deck.}
