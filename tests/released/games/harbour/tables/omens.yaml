title: Omens
columns:
  title: {}
  text: {}
  luck: {label: Luck, type: integer}
rows: |
  id  | title   | text         | luck
  sky | Red Sky | Stay ashore. | 2
