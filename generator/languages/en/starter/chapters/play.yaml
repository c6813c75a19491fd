title: On the road
tagline: Draw a card, roll the dice, and know when to rest.
blocks:
  # {#turn} names the heading, so that [](#turn) prints its title and its page.
  - text: |
      ## Your turn {#turn}

      Draw a card, roll 2D6, and add the [[Skill]] that it names and the day's weather. If you reach its
      [[Target]], mark its leagues. If not, mark one [[Fatigue]]. Shuffle the cards again when they run out.
  - diagram: turn
  # An example takes its numbers from the tables. If they change and its story is no longer true, the build says so.
  - example: |
      You draw the {{ road.ford }}, and roll {{ dice }}. With {{ stride }} in Stride, that makes {{ dice + stride }}:
      enough to gain {{ road.ford.leagues }} leagues.
    values: {dice: 6, stride: 2}
    checks:
      - require: dice + stride >= road.ford.target
        message: The example says that the roll succeeds.
  - note: With {{ max_fatigue }} [[Fatigue]], spend your next turn resting, and erase it all.
    title: Resting
    icon: campfire
  - text: "## Reading a card"
  # A card of the deck, at its true size.
  - card: cards.ford
    text: |
      Each card is one stretch of the road. It shows:

      - the [[Skill]] that it tests;
      - the [[Target]] to reach;
      - the leagues {league} that you gain if you do.
  - text: |
      ## Your chances

      With no bonus, you cross the {{ road.pass }} {{ percent(at_least('2d6', road.pass.target)) }} of the time.
  # Odds are counted exactly.
  - odds: {No bonus: 2d6, With +2: 2d6 + 2}
    label: Target
    show: at_least
    results: range(6, 11)
