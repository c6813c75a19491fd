title: Jouer
blocks:
  - text: |
      ## Veiller {#veiller}

      Gardez {{ main_max }} cartes en main.

      Le sac pèse {{ charge }} kg.

      Il crie "terre" à l'aube !

      Craignez {{ alertes.title }}.

      Relisez [](#veiller).

      Le capitaine Zorglub dort.
