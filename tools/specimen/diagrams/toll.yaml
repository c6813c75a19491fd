title: Paying the toll
nodes:
  ask: {title: It asks, text: Listen to the end., next: pay}
  pay: {title: Do you pay?, tone: choice, next: {"yes": over, "no": under}}
  over: {title: You cross, tone: good, end: true}
  under: {title: You swim, tone: bad, end: true}
grid: |
  ask  pay    over
  .    under  .
