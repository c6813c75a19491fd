title: Mixing
blocks:
  - text: Stir the pot slowly.
