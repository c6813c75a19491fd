title: Fausses alertes
origin: house
columns:
  jet: {label: d8, type: range, roll: 1d8, align: centre, width: 1/14}
  crainte: {label: On a cru à}
  cause: {label: C'était}
rows: |
  jet | crainte               | cause
  1   | Un pendu              | Une combinaison qui sèche, marquée d'un nom inconnu.
  2   | Des coups             | Une trappe qui bat. Elle était vissée ce matin.
  3   | Une flaque de sang    | Du liquide hydraulique. La porte ne se refermera plus.
  4   | Un râle               | Un Figurant endormi, devant la porte qu'il gardait. Elle est ouverte.
  5   | Des yeux              | Les voyants de deux batteries volées, presque à plat.
  6   | Un cri d'enfant       | Un roulement qui grippe. La pompe tiendra une heure.
  7   | Une main sur la nuque | Un gant gonflé par une fuite d'oxygène. Une étincelle suffirait.
  8   | Un guetteur           | Votre reflet. Ce miroir était dans votre cabine.
