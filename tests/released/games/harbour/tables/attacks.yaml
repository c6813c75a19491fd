title: Attacks
columns:
  name: {label: Attack}
  beast: {label: Beast, type: ref, table: beasts}
  force: {label: Force, type: integer}
rows: |
  name    | beast  | force
  Squeeze | kraken | 8
