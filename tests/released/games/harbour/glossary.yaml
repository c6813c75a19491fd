terms:
  - term: Harbourmaster
    abbreviation: HM
    definition: The person who runs the game.
    avoid: [referee]
    origin: house
    review: Is this word too long?
  - term: Tide
    definition: One round of of play.
    common: true
    waive: [{code: doubled, reason: It is quoted as found.}]
