title: Weather
columns:
  roll: {label: Roll, type: range, roll: 2d6}
  sky: {label: Sky}
  tag: {label: Tag}
rows: |
  id    | roll | sky       | tag
  calm  | 2-5  | Flat calm | On
  fog   | 6-9  | Thick fog | 1:30
  storm | 10+  | Full gale | 07
