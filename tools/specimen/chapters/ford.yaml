title: The Ford
blocks:
  - text: |
      > Pay the ferryman, even if you walk.

      ## The toll

      Something waits at the last channel.

      #### What it asks

      1. A name that you no longer use.
      2. A sack of salt.

      ---
  - {note: A spirit that has been paid never lies., title: Fair dealing}
  - {odds: 2d6, title: Two dice}
  - {card: omens.bell, text: Draw an omen whenever the Tide rises.}
