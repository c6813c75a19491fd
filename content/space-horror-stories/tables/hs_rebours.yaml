title: Le compte à rebours
origin: house
columns:
  case: {label: Case, type: integer, same_as: rebours.case, align: centre}
  scene: {label: Scène, type: integer, order: rising, align: centre}
  etape: {label: Étape, width: 1/5}
  perte: {label: Ce que l'équipage perd}
rows:
  - {case: 1, scene: 2, etape: Les collègues, perte: La pointeuse sait qu'ils sont là.}
  - {case: 2, scene: 4, etape: L'embauche, perte: "L'un des siens, après les grappins."}
  - {case: 3, scene: 7, etape: La cadence, perte: "Le carré et l'allumeur, puis le courant."}
  - {case: 4, scene: 11, etape: Le coup de feu, perte: "{{ avaries_majeures.reacteur }} : le sursis commence."}
footnote: Ce calendrier remplace les déclencheurs des étapes de la Relève.
checks:
  - require: len(hs_rebours) == etapes_rebours and hs_actes[case - 1] <= scene < (hs_actes + [hs_scenes + 1])[case]
    message: Le Film coche chaque case pendant l'acte qui lui revient.
  - require: max(hs_rebours.scene) + sursis - 1 > hs_scenes
    message: Le sursis couvre toutes les Scènes qui restent, et une de plus pour un second essai.
  - require: etape == (etapes | selectattr('menace.id', 'eq', 'releve') | list)[case - 1].nom
    message: Chaque case porte le nom d'une étape de la Relève.
