title: Expertises complémentaires
origin: house
columns:
  nom: {label: Expertise, width: 3/10}
  trait: {label: Avec, type: ref, table: caracteristiques, width: 1/6}
  usage: {label: Pour}
rows: |
  id         | nom                   | trait       | usage
  intimider  | Intimider             | carrure     | Faire reculer sans porter un coup.
  porter     | Porter                | carrure     | Emporter une charge ou un blessé.
  apesanteur | Bouger en apesanteur  | motricite   | Se diriger sans haut ni bas.
  esquiver   | Esquiver              | motricite   | Éviter un Danger ou un tir.
  bricoler   | Bricoler              | science     | Fabriquer un outil, un piège, une armure.
  explosifs  | Manier les explosifs  | science     | Doser, poser, désamorcer une charge.
  mentir     | Mentir                | relationnel | Soutenir une fable, garder un secret.
  percer     | Percer à jour         | relationnel | Sentir qu'on vous cache quelque chose.
  tete       | Garder la tête froide | sang_froid  | Repousser la panique et l'Effondrement.
  cacher     | Se cacher             | sang_froid  | Ne plus bouger quand la chose approche.
checks:
  - require: nom not in expertises.nom
    message: Une Expertise complémentaire ne double jamais une Expertise de base.
