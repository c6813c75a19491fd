title: Combinaisons spatiales
origin: outdated
columns:
  nom: {label: Combinaison}
  niveau: {label: Niveau, type: ref, table: niveaux, hidden: true, order: rising}
  enfilage: {label: Enfilage, type: duration, order: falling}
  autonomie: {label: Autonomie, type: duration, order: rising}
  recharge: {label: Recharge, type: duration, order: falling}
rows: |
  id        | nom            | niveau | enfilage | autonomie | recharge
  classique | Classique (T1) | t1     | 30 min   | 6 h       | 3 h
  biosuit   | Biosuit (T1)   | t1     | 10 min   | 6 h       | 3 h
  exoskel   | Exoskel (T2)   | t2     | 5 min    | 8 h       | 2 h
  autodep   | AutoDep (T3)   | t3     | 5 s      | 12 h      | 1 h
checks:
  - require: niveau.nom in nom
    message: Le nom d'une combinaison donne son niveau technologique.
