title: Setting Sail
tagline: Leave with the ebb
review: Read this chapter aloud.
waive: [{code: avoided-word, reason: It is named once for newcomers.}]
blocks:
  - text: |
      ## Steering {#steering}

      Hold {{ hand }} cards at most.

      Be **bold**, *nimble* and `exact`.

      ### Soundings

      - Lower the lead
      - Read the mark

      #### Drill

      1. Hoist the jib
      2. Trim the main

      > Slow is smooth.

      First light\
      Last orders

      Visit [the almanac](https://example.org/almanac).

      Fish & chips cost < rum.

      Stack them 2*3 deep.

      She said "it's late..."

      The [[Harbourmaster]] is the referee.

      Both [[Harbourmasters|Harbourmaster]] agree.

      Ask the [[HM]] each [[Tide]].

      The berth is TBD.
  - text: |
      Gulls circle left.

      Terns circle right.
    columns: 2
  - example: The mail drops to {{ wear(mail, blow) }} points.
    title: A Hard Knock
    values: {mail: armour.mail.guard, blow: gear.hook.power}
    checks:
      - {require: mail > blow, message: The story says that the mail holds.}
  - example: Marlowe rows ashore.
  - note: Coil ropes sunwise.
    title: Rope Lore
    tone: tip
    icon: lightbulb
    origin: house
  - note: Never whistle aboard.
    tone: warning
    review: Check this superstition.
  - text: Toss a coin overboard.
    origin: outdated
  - text: The cook is very very very loud loud.
    waive: [{code: doubled, reason: He is.}]
  - new_page: true
    text: |
      Heading: [](#steering).

      Then [turn the wheel](#steering) gently.

      Table: [](#table:gear).

      Diagram: [](#diagram:docking).

      Chapter: [](#chapter:stores).

      Entry: [](#entry:ports.brine).

      Row: [](#beasts.kraken).

      Plan: [](#plan:ship).

      Room {{ plans.ship.hold.number }} is the {{ plans.ship.hold }}.

      Pack {{ gear.name }}.

      Odds of {{ percent(by_pool) }} remain.
