title: Alertes
columns:
  title: {}
  text: {}
  durée: {label: Durée, type: duration}
  jet: {label: Jet, type: range}
  poids: {label: Poids, type: number}
  copies: {}
rows: |
  id    | title | text             | durée    | jet        | poids | copies
  brume | Brume | On ne voit rien. | 10 jours | 8 ou moins | 2,5   | 2
  récif | Récif | La coque grince. | 30 min   | 9+         | 1.5   | 1
