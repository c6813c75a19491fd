title: Inks
columns:
  title: {}
  back_title: {}
rows: |
  title   | back_title
  Crimson | Reverse
