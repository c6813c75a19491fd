title: Situations de départ
origin: house
columns:
  jet: {label: d8, type: range, roll: 1d8, align: centre}
  site: {label: Le Site, width: 1/4}
  depart: {label: Quand le Film commence}
rows: |
  jet | site                      | depart
  1   | Un cargo minéralier       | L'équipage sort d'hibernation trop tôt. L'ordinateur refuse de dire pourquoi.
  2   | Un forage sous la glace   | On fête le record de profondeur. La foreuse, elle, ne remonte pas.
  3   | Un relais radio           | La relève a un mois de retard. Sa navette apparaît enfin, tous feux éteints.
  4   | Un remorqueur d'épaves    | La prise est intacte et vaut une fortune. Le couvert y est encore mis.
  5   | Un laboratoire orbital    | L'inspection arrive demain. Il faut vider un module absent des plans.
  6   | Un vaisseau-hôpital       | On repêche une capsule de survie. Elle a été soudée de l'extérieur.
  7   | Une serre agricole        | La récolte n'a jamais été aussi belle. Personne n'a changé l'engrais.
  8   | Une raffinerie en grève   | La direction a coupé les communications. Du moins, tout le monde le croit.
