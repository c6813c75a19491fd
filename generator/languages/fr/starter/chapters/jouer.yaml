title: En chemin
tagline: Piochez, lancez les dés, et sachez vous reposer.
blocks:
  # {#tour} nomme l'intertitre : [](#tour) imprime alors son titre et sa page.
  - text: |
      ## Votre tour {#tour}

      Piochez une carte, lancez 2D6, puis ajoutez le [[Talent]] indiqué et la météo. Si vous atteignez le
      [[Seuil]], cochez ses lieues. Sinon, cochez une [[Fatigue]]. Quand la pioche est vide, mélangez les cartes.
  - diagram: etape
  # Un exemple prend ses nombres dans les tables. S'ils changent et que son récit devient faux, une erreur le dit.
  - example: |
      Vous piochez le {{ route.gue }}, et les dés donnent {{ des }}. Avec {{ allure }} en Allure, cela fait
      {{ des + allure }} : vous gagnez {{ route.gue.lieues }} lieues.
    values: {des: 6, allure: 2}
    checks:
      - require: des + allure >= route.gue.seuil
        message: L'exemple dit que le jet réussit.
  - note: À {{ fatigue_max }} en [[Fatigue]], passez votre prochain tour, puis effacez-la.
    title: Se reposer
    icon: campfire
  - text: "## Lire une carte"
  # Une carte du paquet, à sa taille réelle.
  - card: cartes.gue
    text: |
      Chaque carte est une étape. Elle indique :

      - le [[Talent]] mis à l'épreuve ;
      - le [[Seuil]] à atteindre ;
      - les lieues {lieue} gagnées en cas de succès.
  - text: |
      ## Vos chances

      Sans bonus, vous avez {{ percent(at_least('2d6', route.col.seuil)) }} de chances de franchir le {{ route.col }}.
  # Les probabilités sont exactes.
  - odds: {Sans bonus: 2d6, Avec +2: 2d6 + 2}
    label: Seuil
    show: at_least
    results: range(6, 11)
