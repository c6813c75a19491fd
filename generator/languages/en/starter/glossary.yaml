# Write [[Fatigue]] in a text to mark a term. The booklet prints this list.
terms:
  - term: Fatigue
    definition: What a failed roll costs. At {{ max_fatigue }}, you must rest.
    avoid: [tiredness]  # A warning wherever this word is used instead.
  - term: Skill
    definition: Stride, Wits or Charm. It is added to the dice.
  - term: Target
    definition: The total that a roll must reach, printed on each card.
