title: Ports
columns:
  name: {label: Port}
  lore: {label: Lore, type: prose}
rows:
  - {id: brine, name: Brine Quay, lore: Smells of *tar*.}
  - {id: gannet, name: Gannet Rock, lore: Has one inn.}
