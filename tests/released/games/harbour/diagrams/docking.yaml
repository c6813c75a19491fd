title: Docking
origin: current
review: Compare with the chart.
waive: [{code: diagram-unreachable, reason: Only a storm leads there.}]
nodes:
  approach: {title: Approach, icon: anchor, tone: step, detail: Come in against the wind., next: depth}
  depth:
    title: Sound
    text: Deep enough?
    tone: choice
    next: {aye: moored, nay: aground}
  moored: {title: Moored, tone: good, end: true}
  aground: {title: Aground, tone: bad, end: true}
  adrift: {title: Adrift, end: true}
grid: |
  approach  depth    moored
  .         aground  adrift
