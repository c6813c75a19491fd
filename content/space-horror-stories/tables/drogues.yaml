title: Drogues
origin: outdated
columns:
  nom: {label: Drogue}
  exemples: {label: Exemples}
  nt: {label: NT, type: integer, hidden: true, order: falling}
  trouble: {label: Trouble, type: integer, hidden: true, order: falling}
  duree: {label: Durée, type: duration, hidden: true, order: rising}
  dose: {label: Une dose}
rows:
  - id: douce
    nom: Douce
    exemples: Cannabis, alcool, tranquillisant, champignons
    nt: -3
    trouble: -1
    duree: 30 min
    dose: "NT{{ signed(nt) }} ; Trouble ({{ duree }}) {{ signed(trouble) }} PS"
  - id: dure
    nom: Dure
    exemples: Héroïne, cocaïne, méthamphétamine, LSD
    nt: -6
    trouble: -2
    duree: 1 h
    dose: "NT{{ signed(nt) }} ; Trouble ({{ duree }}) {{ signed(trouble) }} PS"
