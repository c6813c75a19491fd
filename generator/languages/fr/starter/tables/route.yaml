# Un paquet est une table, avec une carte par ligne. Les maquettes de game.yaml disent où s'imprime chaque colonne.
# Les noms des icônes : https://pictogrammers.com/library/mdi/
title: Route
columns:
  title: {}
  text: {type: prose}
  icon: {}
  copies: {}
  talent: {label: Talent, type: ref, table: talents}
  seuil: {label: Seuil, type: threshold}
  lieues: {label: Lieues, type: integer}
  maquette: {default: etape, hidden: true}
rows:
  - id: gue
    title: Gué glacé
    text: Le pont a disparu, mais pas la rivière.
    icon: waves
    talent: allure
    seuil: 8+
    lieues: 2
    copies: 4
  - id: col
    title: Grand Col
    text: En cas d'échec, cochez une {fatigue} [[Fatigue]] de plus.
    icon: terrain
    talent: allure
    seuil: 10+
    lieues: 4
    copies: 2
  - id: carrefour
    title: Carrefour
    text: Quelqu'un a tourné le panneau.
    icon: sign-direction
    talent: flair
    seuil: 7+
    lieues: 1
    copies: 4
  - id: foret
    title: Vieille Forêt
    text: Un raccourci, pour qui trouve la sortie.
    icon: pine-tree
    talent: flair
    seuil: 9+
    lieues: 3
    copies: 2
  - id: auberge
    maquette: rencontre
    title: Auberge
    text: En cas de succès, effacez une {fatigue} [[Fatigue]].
    icon: home-variant
    talent: charme
    seuil: 7+
    lieues: 1
    copies: 4
  - id: courrier
    maquette: rencontre
    title: Courrier
    text: Il reste une place derrière la selle.
    icon: horse
    talent: charme
    seuil: 9+
    lieues: 3
    copies: 2
