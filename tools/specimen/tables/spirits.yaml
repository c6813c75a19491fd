columns:
  name: {label: Spirit}
  grit: {label: Grit, type: integer}
  guile: {label: Guile, type: integer}
  harm: {label: Harm}
  text: {type: prose}
rows:
  - {name: Lantern widow, grit: 2, guile: 4, harm: d4 chill, text: "She walks ahead with a light, towards the place where her husband sank."}
  - {name: Tax collector, grit: 5, guile: 1, harm: d8 chain, text: "He weighs every sack. His scales are full of crabs, and they are never wrong."}
