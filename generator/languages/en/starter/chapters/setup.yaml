# A chapter is a list of blocks. Text is Markdown.
title: Setting out
tagline: Two to four travellers, one road, and winter close behind.
blocks:
  - text: |
      You are racing to the city beyond the mountains. The first to travel **{{ goal }} leagues** wins.

      ## Your traveller

      Take a sheet, choose a name, and share {{ skill_points }} points between your [[Skills|Skill]].
  - table: skills
  - text: |
      ## The road

      Shuffle the {{ components.cards.cards }} cards and put them face down. Whoever walked furthest today
      plays first: see [](#turn).
  - text: |
      ## The weather

      The first player rolls for it at the start of each round. It applies to everyone.
  - table: weather
