title: Une case par acte
origin: house
columns:
  case: {label: Case, type: integer, order: rising, align: centre}
  acte: {label: Acte, type: ref, table: horaire_actes, order: rising}
  effet: {label: Ce que fait l'étape}
rows: |
  case | acte        | effet
  1    | exposition  | Un incident, que l'on peut encore expliquer.
  2    | dereglement | Une première victime.
  3    | survie      | Le Site est atteint, et le refuge avec lui.
  4    | denouement  | Le sursis commence : il reste {{ lettres_f(sursis) }} Scènes.
checks:
  - require: len(rebours) == etapes_rebours == len(rebours.acte | unique)
    message: Chaque case du compte à rebours appartient à un acte différent.
  - require: case < len(rebours) or acte.id == (horaire_actes | last).id
    message: Le compte à rebours ne peut pas se remplir avant le dernier acte.
  - require: "'rebours' not in relances.effet | join(' ')"
    message: Aucune relance ne fait avancer le compte à rebours.
