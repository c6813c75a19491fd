# Un capítulo es una lista de bloques. El texto es Markdown.
title: La salida
tagline: De dos a cuatro viajeros, un camino y el invierno en los talones.
blocks:
  - text: |
      Compites por llegar a la ciudad que hay tras las montañas. Gana quien primero recorra **{{ meta }} leguas**.

      ## Tu personaje

      Toma una hoja, elige un nombre y reparte {{ puntos }} puntos entre tus [[Talentos|Talento]].
  - table: talentos
  - text: |
      ## El camino

      Baraja las {{ components.cartas.cards }} cartas y ponlas boca abajo. Empieza quien más haya
      caminado hoy: véase [](#turno).
  - text: |
      ## El tiempo

      Quien empieza lo tira al principio de cada ronda. Vale para todos.
  - table: tiempo
