# Rows may be a grid, as here, a list, as in road.yaml, or a spreadsheet: `file: skills.csv`.
title: Skills
columns:
  name: {label: Skill}
  use: {label: Good for}
rows: |
  id     | name   | use
  stride | Stride | Climbing, wading and pressing on
  wits   | Wits   | Reading the land and the sky
  charm  | Charm  | Finding a bed, a guide or a lift
