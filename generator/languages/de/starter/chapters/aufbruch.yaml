# Ein Kapitel ist eine Liste von Blöcken. Text ist Markdown.
title: Aufbruch
tagline: Zwei bis vier Reisende, ein Weg und der Winter im Nacken.
blocks:
  - text: |
      Ihr lauft um die Wette zur Stadt hinter den Bergen. Wer zuerst **{{ ziel }} Meilen** zurücklegt, gewinnt.

      ## Deine Figur

      Nimm einen Bogen, wähle einen Namen und verteile {{ punkte }} Punkte auf deine [[Talente|Talent]].
  - table: talente
  - text: |
      ## Der Weg

      Mischt die {{ components.karten.cards }} Karten und legt sie verdeckt bereit. Wer heute am weitesten
      gelaufen ist, beginnt: siehe [](#zug).
  - text: |
      ## Das Wetter

      Wer beginnt, würfelt es zu Anfang jeder Runde aus. Es gilt für alle.
  - table: wetter
