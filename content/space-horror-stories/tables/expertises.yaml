title: Expertises de base
origin: house
columns:
  nom: {label: Expertise, width: 3/10}
  trait: {label: Avec, type: ref, table: caracteristiques, width: 1/6}
  usage: {label: Pour}
rows: |
  id         | nom                 | trait       | usage                                         | origin
  battre     | Se battre           | carrure     | Frapper, parer, ceinturer.                    | house
  endurer    | Endurer             | carrure     | Tenir malgré la fatigue ou le froid.          | house
  forcer     | Forcer              | carrure     | Ouvrir, tordre ou retenir à la force des bras. | house
  courir     | Courir              | motricite   | Fuir, poursuivre, arriver à temps.            | current
  faufiler   | Se faufiler         | motricite   | Ramper, passer sans un bruit.                 | house
  sauter     | Sauter              | motricite   | Franchir un vide, bien se recevoir.           | current
  analyser   | Analyser            | science     | Étudier un échantillon ou un relevé.          | house
  sites      | Connaître les Sites | science     | Trouver une gaine, une vanne, un raccourci.   | current
  piloter    | Piloter             | science     | Manœuvrer un vaisseau ou un engin.            | current
  pirater    | Pirater             | science     | Déjouer un ordinateur ou une serrure.         | house
  reparer    | Réparer             | science     | Venir à bout d'une panne, d'une Avarie.       | house
  soigner    | Soigner             | science     | Diagnostiquer, stabiliser, opérer.            | house
  convaincre | Convaincre          | relationnel | Négocier, plaider, se faire obéir.            | house
  rassurer   | Rassurer            | relationnel | Faire baisser le NT d'un autre.               | house
  guetter    | Guetter             | sang_froid  | Remarquer un détail, sentir une présence.     | house
  tirer      | Tirer avec une arme | sang_froid  | Toucher une cible à distance.                 | current
