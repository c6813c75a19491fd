title: The Chapel
blocks:
  - plan: chapel
  - {entries: spirits}
  - {sheet: carrier, sections: [2], callouts: [{field: Grit, value: 2, text: Share three points between your gifts.}]}
