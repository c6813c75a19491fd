title: Stores
blocks:
  - table: gear
  - table: gear
    title: Heavy Gear
    columns: [name, secret]
    where: power >= 4
  - table: ranges
  - table: weather
  - table: catches
  - table: feats
  - table: guns
  - table: armour
  - table: knots
  - table: prices
  - table: flags
  - entries: beasts
    columns: [name, habit, fears]
    where: row.id != 'crab'
    related: [attacks]
    template: lists/beasts.html
  - entries: ports
    sections: true
