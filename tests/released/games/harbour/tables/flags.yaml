title: Flags
columns:
  name: {label: Flag}
  hoists: {label: Hoists, type: integer}
file: flags.ods
