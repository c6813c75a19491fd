# Schreibe [[Erschöpfung]] in einen Text, um einen Begriff zu markieren. Das Heft druckt diese Liste.
terms:
  - term: Erschöpfung
    definition: Der Preis eines misslungenen Wurfs. Bei {{ max_erschoepfung }} musst du rasten.
    avoid: [Müdigkeit]  # Eine Warnung überall, wo stattdessen dieses Wort steht.
  - term: Talent
    definition: Ausdauer, Scharfsinn oder Charme. Es wird zum Wurf addiert.
  - term: Zielwert
    definition: Die Summe, die ein Wurf erreichen muss. Sie steht auf jeder Karte.
