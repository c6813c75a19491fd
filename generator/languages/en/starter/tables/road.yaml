# A deck is a table, with a card for each row. The layouts in game.yaml say where each column is printed.
# The icons are named at https://pictogrammers.com/library/mdi/
title: Road
columns:
  title: {}
  text: {type: prose}
  icon: {}
  copies: {}
  skill: {label: Skill, type: ref, table: skills}
  target: {label: Target, type: threshold}
  leagues: {label: Leagues, type: integer}
  design: {default: stretch, hidden: true}
rows:
  - id: ford
    title: Cold Ford
    text: The bridge is gone, and the river is not.
    icon: waves
    skill: stride
    target: 8+
    leagues: 2
    copies: 4
  - id: pass
    title: High Pass
    text: If you fail, mark one more {fatigue} [[Fatigue]].
    icon: terrain
    skill: stride
    target: 10+
    leagues: 4
    copies: 2
  - id: fork
    title: Crossroads
    text: Someone has turned the signpost round.
    icon: sign-direction
    skill: wits
    target: 7+
    leagues: 1
    copies: 4
  - id: forest
    title: Old Forest
    text: A short cut, for those who find the way out.
    icon: pine-tree
    skill: wits
    target: 9+
    leagues: 3
    copies: 2
  - id: inn
    design: meeting
    title: Wayside Inn
    text: If you succeed, erase one {fatigue} [[Fatigue]].
    icon: home-variant
    skill: charm
    target: 7+
    leagues: 1
    copies: 4
  - id: rider
    design: meeting
    title: Post Rider
    text: There is room behind the saddle.
    icon: horse
    skill: charm
    target: 9+
    leagues: 3
    copies: 2
