title: Places
columns:
  place: {label: Place, type: room}
  found: {label: Found there}
rows: |
  place       | found
  ship.bridge | A brass compass
  ship.galley | Cold porridge
  ship.hold   | Wet sacks
  ship.boiler | Hot coals
  ship.brig   | Rusty chains
  ship.well   | Bilge water
