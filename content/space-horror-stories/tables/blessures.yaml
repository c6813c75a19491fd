title: Cartes Blessures
origin: house
review: >-
  Les NT suivent la Gravité, comme sur les cartes connues des anciennes règles. Ils sont lourds pour une main qui
  s'effondre à 8 cartes Tension.
columns:
  title: {label: Blessure}
  text: {label: Description, type: prose}
  icon: {label: Icône}
  gravite: {label: Gravité, type: integer}
  nt: {label: NT, type: integer}
  sante: {label: Santé perdue, type: integer, value: "lookup(gravites, gravite).sante"}
  handicap: {label: Handicap, type: integer, unit: PS}
  evolutive: {label: Évolutive, optional: true}
  atteinte: {label: Atteinte qui évolue, optional: true}
  panique: {label: Test de panique, optional: true}
  feu: {label: Prend feu, optional: true}
  copies: {label: Exemplaires}
checks:
  - require: nt == gravite
    message: Une Blessure fait piocher autant de cartes Tension que sa Gravité.
  - require: malus_mortel < handicap <= 0
    message: Un Handicap est un Malus, et aucun ne tue à lui seul.
  - require: gravite > gravite_mineure or not (evolutive or panique)
    message: Une Blessure mineure n'évolue pas, et n'impose pas de Test de panique.
  - require: not evolutive or evolutive in ['Tour', 'Scène']
    message: Une Atteinte évolue à chaque Tour ou à chaque Scène.
  - require: "atteinte in ['Handicap', 'Trouble'] if evolutive else not atteinte"
    message: Une Atteinte évolutive est un Handicap ou un Trouble, et sa carte dit lequel.
  - require: id != 'interne' or (atteinte == 'Handicap' and evolutive == 'Scène')
    message: Une Hémorragie interne est un Handicap évolutif (Scène).
rows:
  - id: eraflure
    title: Éraflure
    text: >-
      Un peu de peau en moins, un accroc dans la manche. À quelques centimètres près, c'était autre chose.
    icon: eraflure
    gravite: 1
    nt: 1
    handicap: 0
    copies: 2
    origin: house

  - id: souffle
    title: Souffle coupé
    text: >-
      Vos poumons se vident d'un coup. L'air revient par petites gorgées, avec un goût de métal.
    icon: souffle
    gravite: 1
    nt: 1
    handicap: 0
    copies: 2
    origin: house

  - id: levre
    title: Lèvre fendue
    text: >-
      Vous avez serré les dents trop tard. Chaque mot rouvre la plaie.
    icon: levre
    gravite: 1
    nt: 1
    handicap: 0
    copies: 1
    origin: house

  - id: marque
    title: Vilaine marque
    text: >-
      La peau rougit, gonfle, vire au violet. Vous ne pouvez pas vous empêcher d'y toucher.
    icon: marque
    gravite: 1
    nt: 1
    handicap: 0
    copies: 1
    origin: house

  - id: oreilles
    title: Oreilles qui sifflent
    text: >-
      Une note aiguë s'installe dans votre crâne. Derrière elle, vous croyez entendre des pas.
    icon: oreilles
    gravite: 1
    nt: 1
    handicap: 0
    copies: 1
    origin: house

  - id: douloureuse
    title: Blessure douloureuse
    text: >-
      Rien de vital, mais la douleur bat au rythme de votre cœur et ne se laisse pas oublier.
    icon: douloureuse
    gravite: 2
    nt: 2
    handicap: 0
    copies: 3
    origin: outdated
    review: Le titre et le NT viennent des anciennes règles. La Gravité et la description sont de nous.

  - id: ongles
    title: Ongles arrachés
    text: >-
      Vous avez voulu vous protéger. Tout ce que vous touchez garde désormais votre empreinte, en rouge.
    icon: ongles
    gravite: 2
    nt: 2
    handicap: 0
    copies: 1
    origin: house

  - id: dent
    title: Dent cassée
    text: >-
      Vous recrachez un éclat blanc. À chaque inspiration, l'air froid trouve le nerf.
    icon: dent
    gravite: 2
    nt: 2
    handicap: 0
    copies: 1
    origin: house

  - id: a_vif
    title: Peau à vif
    text: >-
      Une plaque large comme la main, luisante. Le tissu s'y colle au moindre mouvement.
    icon: a_vif
    gravite: 2
    nt: 2
    handicap: 0
    feu: oui
    copies: 1
    origin: house

  - id: handicapante
    title: Blessure handicapante
    text: >-
      Quelque chose a lâché dans un bras ou une jambe. Le membre obéit encore, mais en retard.
    icon: handicapante
    gravite: 3
    nt: 3
    handicap: -1
    copies: 3
    origin: outdated
    review: Le titre, le NT et le Handicap viennent des anciennes règles. La Gravité et la description sont de nous.

  - id: doigts
    title: Doigts hors d'usage
    text: >-
      Trois doigts refusent de plier. Saisir, visser, viser : tout est à refaire de l'autre main.
    icon: doigts
    gravite: 3
    nt: 3
    handicap: -1
    copies: 1
    origin: house

  - id: arcade
    title: Arcade ouverte
    text: >-
      Le sang coule dans votre œil plus vite que vous ne l'essuyez. Les distances vous trompent.
    icon: arcade
    gravite: 3
    nt: 3
    handicap: -1
    copies: 1
    origin: house

  - id: dos
    title: Dos labouré
    text: >-
      Vous ne voyez pas la plaie. Vous voyez seulement la tête de ceux qui la regardent.
    icon: dos
    gravite: 3
    nt: 3
    handicap: 0
    feu: oui
    copies: 1
    origin: house

  - id: cheville
    title: Cheville foulée
    text: >-
      Votre pied s'est dérobé dans un craquement mou. Il enfle dans la botte, et chaque pas vous remonte jusqu'aux
      dents.
    icon: cheville
    gravite: 4
    nt: 4
    handicap: -1
    copies: 2
    origin: outdated
    review: La Gravité vient des anciennes règles. Les effets et la description sont de nous.

  - id: epaule
    title: Épaule démise
    text: >-
      Votre bras pend, plus long que l'autre. Porter, grimper ou frapper vous arrache un cri.
    icon: epaule
    gravite: 4
    nt: 4
    handicap: -1
    copies: 1
    origin: house

  - id: cotes
    title: Côtes fêlées
    text: >-
      Respirez à petits coups. Ne toussez pas, ne rampez pas, ne soulevez rien.
    icon: cotes
    gravite: 4
    nt: 4
    handicap: -1
    copies: 1
    origin: house

  - id: chairs
    title: Chairs entamées
    text: >-
      Sur tout l'avant-bras, le tissu s'est enfoncé dans la plaie. Il tire sur la chair à chaque geste.
    icon: chairs
    gravite: 4
    nt: 4
    handicap: -1
    feu: oui
    copies: 1
    origin: house

  - id: profonde
    title: Plaie profonde
    text: >-
      Vous appuyez fort, et cela passe quand même entre vos doigts. On peut vous suivre à la trace.
    icon: profonde
    gravite: 5
    nt: 5
    handicap: 0
    evolutive: Scène
    atteinte: Handicap
    copies: 1
    origin: house

  - id: commotion
    title: Commotion
    text: >-
      Un éclair blanc, puis deux coursives au lieu d'une. Le sol penche dès que vous faites un pas.
    icon: commotion
    gravite: 5
    nt: 5
    handicap: -1
    panique: oui
    copies: 1
    origin: house

  - id: genou
    title: Genou brisé
    text: >-
      La jambe plie dans le mauvais sens. Sans une épaule ou une cloison, vous n'irez pas loin.
    icon: genou
    gravite: 5
    nt: 5
    handicap: -2
    copies: 1
    origin: house

  - id: flanc
    title: Flanc déchiré
    text: >-
      De l'aisselle à la hanche, tout n'est qu'une plaie. Elle bâille dès que vous levez le bras.
    icon: flanc
    gravite: 5
    nt: 5
    handicap: -1
    feu: oui
    copies: 1
    origin: house

  - id: interne
    title: Hémorragie interne
    text: >-
      Presque rien ne se voit. Mais votre ventre durcit, vous avez soif, et de plus en plus froid.
    icon: interne
    gravite: 6
    nt: 6
    handicap: -1
    evolutive: Scène
    atteinte: Handicap
    copies: 1
    origin: house

  - id: visage
    title: Visage ravagé
    text: >-
      Un œil ne s'ouvre plus, l'autre voit flou. On vous parle en regardant ailleurs.
    icon: visage
    gravite: 6
    nt: 6
    handicap: -2
    panique: oui
    feu: oui
    copies: 1
    origin: house

  - id: poumon
    title: Poumon atteint
    text: >-
      Chaque souffle fait un bruit de paille au fond d'un verre. Le suivant est toujours plus court.
    icon: poumon
    gravite: 6
    nt: 6
    handicap: -1
    evolutive: Scène
    atteinte: Trouble
    panique: oui
    copies: 1
    origin: house

  - id: fracture_ouverte
    title: Fracture ouverte
    text: >-
      Cette pointe blanche qui perce le tissu, il vous faut un moment pour comprendre qu'elle est à vous.
    icon: fracture_ouverte
    gravite: 7
    nt: 7
    handicap: -2
    panique: oui
    copies: 1
    origin: outdated
    review: Les effets d'une Gravité 7 viennent des anciennes règles. Le titre et la description sont de nous.

  - id: main
    title: Main perdue
    text: >-
      Vous sentez encore vos doigts se refermer. Vous baissez les yeux : il n'y a plus rien à refermer.
    icon: main
    gravite: 7
    nt: 7
    handicap: -2
    panique: oui
    copies: 1
    origin: house

  - id: bassin
    title: Bassin fracturé
    text: >-
      Vos jambes ne répondent plus. Quand vous vous traînez sur les coudes, vous sentez les os frotter.
    icon: bassin
    gravite: 7
    nt: 7
    handicap: -2
    panique: oui
    copies: 1
    origin: house

  - id: artere
    title: Artère rompue
    text: >-
      Le sang jaillit par saccades, jusqu'au plafond. Vos doigts glissent sur la plaie et vos lèvres sont déjà
      froides.
    icon: artere
    gravite: 8
    nt: 8
    handicap: -2
    evolutive: Tour
    atteinte: Trouble
    panique: oui
    copies: 1
    origin: house

  - id: thorax
    title: Thorax dévasté
    text: >-
      Quelque chose bouge dans votre poitrine quand vous respirez. Les voix s'éloignent, et vous n'avez presque plus
      mal.
    icon: thorax
    gravite: 8
    nt: 8
    handicap: -3
    evolutive: Tour
    atteinte: Trouble
    panique: oui
    feu: oui
    copies: 1
    origin: house
