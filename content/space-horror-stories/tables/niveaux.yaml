title: Utilisations du matériel médical
origin: outdated
columns:
  nom: {label: Niveau technologique}
  medpack: {label: Medpack, type: integer, order: rising}
  infirmerie: {label: Infirmerie intacte, default: Sans limite}
rows: |
  id | nom | medpack
  t1 | T1  | 5
  t2 | T2  | 8
  t3 | T3  | 12
