title: Chances d'atteindre un nombre de PS
origin: outdated
columns:
  niveau: {label: Score, type: ref, table: scores, same_as: scores.id}
  base_1: {label: "1 PS (d{{ faces_base }})", align: centre, value: "chance(des_base, niveau.score, 1, 0)"}
  base_2: {label: "2 PS (d{{ faces_base }})", align: centre, value: "chance(des_base, niveau.score, 2, 0)"}
  base_3: {label: "3 PS (d{{ faces_base }})", align: centre, value: "chance(des_base, niveau.score, 3, 0)"}
  expert_1: {label: "1 PS (d{{ faces_expertise }})", align: centre, value: "chance(des_expertise, niveau.score, 1, 0)"}
  expert_2: {label: "2 PS (d{{ faces_expertise }})", align: centre, value: "chance(des_expertise, niveau.score, 2, 0)"}
  expert_3: {label: "3 PS (d{{ faces_expertise }})", align: centre, value: "chance(des_expertise, niveau.score, 3, 0)"}
rows: |
  id       | niveau
  mauvais  | mauvais
  passable | passable
  bon      | bon
  tres_bon | tres_bon
footnote: À gauche {{ des_base }}, à droite {{ des_expertise }} (Expertise). Ni Avantage, ni Désavantage, ni Malus.
