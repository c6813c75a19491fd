title: Peur
columns:
  jet: {label: Jet, type: range, same_as: resultats, note: a}
  niveau: {label: Niveau, type: integer, same_as: resultats}
  nom: {label: Effet}
  effet: {label: En jeu}
  essence: {label: PEss perdus, type: dice, flat: half, symbols: {Davantage: highest}, order: rising}
  duree: {type: dice, flat: half, optional: true, hidden: true}
  endurance: {type: dice, flat: half, optional: true, hidden: true}
rows:
  - {id: n1, jet: 9-10, niveau: 1, nom: Tremblements, essence: 1, duree: 2,
     effet: "Malus de -2 à tous les jets pendant {{ duree }} Tours."}
  - {id: n2, jet: 11-12, niveau: 2, nom: Fuite, essence: 2, duree: 1,
     effet: "Court en hurlant pendant {{ duree }} Tour. Acculé, il se bat ou agit sensément."}
  - {id: n3, jet: 13-14, niveau: 3, nom: Réaction physique, essence: D4 (2), duree: D4 (2),
     effet: "Perd le contrôle de son corps : -1 pendant {{ duree }} Tours."}
  - {id: n4, jet: 15-16, niveau: 4, nom: Paralysie, essence: D6 (3), duree: D4 (2),
     effet: "Ne peut plus bouger pendant {{ duree }} Tours, à moins qu'on ne le secoue."}
  - id: n5
    jet: 17-20
    niveau: 5
    nom: Évanouissement
    essence: D8 (4)
    endurance: D10 × 4 (20)
    effet: >-
      S'évanouit et perd {{ endurance }} PEnd. Pour revenir à lui : Test difficile de Constitution chaque minute, ou quand
      on tente de le ranimer.
  - {id: n6, jet: 21-23, niveau: 6, nom: Hystérie totale, essence: D10 (5), duree: D8 (4),
     effet: "N'est plus bon à rien pendant {{ duree }} Tours."}
  - {id: n7, jet: 24+, niveau: "6 [^b]", nom: Encore pire, essence: Davantage,
     effet: "Au choix du MJ : automutilation, crise cardiaque, coma, des heures de folie."}
notes:
  a: D10 − Volonté + le malus de peur, dont on inverse le signe.
  b: Ajoutez {{ gain_par_pas }} par tranche de {{ pas_de_niveau }} points au-delà de {{ resultats.n6.jet.high }}.
