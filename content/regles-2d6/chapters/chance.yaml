title: Chance
tagline: Quand le talent n'y peut rien, demandez aux dés.
number: H
origin: current
blocks:
  - text: |
      Certaines questions ne dépendent ni des muscles ni de l'esprit. Quand **seul le hasard décide**, lancez
      {{ des }}, sans cible. Seuls les extrêmes s'imposent au récit ; entre les deux, le MJ tranche à sa guise.
  - table: hasard
  - text: Certains **avantages** ou **désavantages** d'un personnage peuvent déplacer ces seuils.
  - text: |
      Un personnage né sous une bonne étoile, par exemple, aura son coup de chance jusqu'à {{ bonne_etoile }} inclus. Cela
      semble peu, mais la fréquence des bonnes surprises passe de {{ hasard.chance.probabilite }} à {{ percent(at_most(des, bonne_etoile), 1) }}.
    origin: house
  - example: |
      Maud sort de la gare en courant : y a-t-il un taxi ? Sur un {{ libre }}, une voiture libre l'attend le long du
      trottoir. Sur un {{ aucun }}, pas un taxi en vue, à moins que les chauffeurs ne soient en grève. Sur tout autre
      résultat, le MJ décide.
    title: Le taxi
    values:
      libre: 2
      aucun: 12
    checks:
      - require: lookup(hasard, libre).id == 'chance'
        message: Sans avantage, le taxi n'est libre que sur un coup de chance.
      - require: lookup(hasard, aucun).id == 'malchance'
        message: La grève est un coup de malchance.
  - example: |
      L'homme que suit Gaspard vient de filer par l'ascenseur. Où est la seconde cabine ? Sur un {{ ici }}, elle est
      justement à cet étage. Sur un {{ loin }}, elle est tout en haut de l'immeuble, ou bien en panne.
    title: Le second ascenseur
    values:
      ici: 2
      loin: 12
    checks:
      - require: lookup(hasard, ici).id == 'chance' and lookup(hasard, loin).id == 'malchance'
        message: La cabine n'est là que par chance, et en panne que par malchance.
