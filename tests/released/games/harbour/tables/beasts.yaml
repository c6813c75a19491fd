title: Beasts
footnote: Sightings are unconfirmed.
columns:
  name: {label: Beast}
  habit: {label: Habit, type: prose}
  fears: {label: Fears, type: list, table: gear}
rows:
  - {id: kraken, name: Kraken, habit: Sleeps **below** the reef., fears: [oar, harpoon]}
  - {id: crab, name: Giant Crab, habit: Walks sideways., fears: [hook]}
