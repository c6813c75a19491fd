title: Protections
origin: outdated
columns:
  nom: {label: Équipement}
  protection: {label: Protection, type: integer, order: rising}
rows: |
  id         | nom                                      | protection
  ordinaires | Vêtements ordinaires, ou aucun           | 0
  epais      | Vêtements épais, blouson de cuir         | 2
  fortune    | Armure de fortune                        | 3
  gilet      | Gilet de protection, combinaison spatiale | 5
  militaire  | Combinaison militaire (T1)               | 8
  exoskel    | Machine-outil, combinaison Exoskel       | 12
  polymere   | Armure en polymère ou AutoDep (T2 et T3) | 15
