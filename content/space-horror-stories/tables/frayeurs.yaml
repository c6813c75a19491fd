title: Doser la peur
origin: house
columns:
  nom: {label: Choc}
  cartes: {label: Cartes, type: integer, order: rising}
  cas: {label: Par exemple}
rows: |
  id         | nom        | cartes | cas
  inquietude | Inquiétude | 1      | Rester seul dans le noir, entendre un cri, essuyer une dispute.
  frayeur    | Frayeur    | 2      | Découvrir un corps, entrevoir un Avatar, sentir l'air s'échapper.
  horreur    | Horreur    | 3      | Voir mourir un proche, comprendre ce que l'on porte en soi.
