title: Cartes Tension
origin: house
columns:
  title: {label: Réaction}
  text: {label: À jouer, type: prose}
  icon: {label: Icône}
  scene: {label: Scène, type: ref, table: scenes, optional: true}
  defausse: {label: Défausse, type: integer}
  copies: {label: Exemplaires}
checks:
  - require: defausse in [1, 2]
    message: Les règles font défausser la carte jouée, et au plus une seconde.
  - require: "'Tour' not in text and 'Scène' not in text"
    message: Une carte ne donne pas de durée, car celle d'un Effondrement vaut pour toutes.
  - require: defausse < tours_effondrement
    message: Une réaction choisie dure moins longtemps qu'un Effondrement.
rows:
  - id: fuir
    title: Fuir
    text: >-
      Vos jambes décident pour vous. Partez en courant par la première issue venue, sans regarder où elle mène ni
      qui reste derrière.
    icon: fuir
    scene: rythmee
    defausse: 2
    copies: 2
    origin: house

  - id: hurler
    title: Hurler
    text: >-
      Le cri monte du ventre et rien ne l'arrête. Hurlez jusqu'à manquer d'air : tout ce qui écoute sait maintenant
      où vous êtes.
    icon: hurler
    defausse: 1
    copies: 3
    origin: house

  - id: frapper_mur
    title: Frapper un mur
    text: >-
      Cognez la cloison, encore, encore. Le bruit court dans les conduits, et votre main enflée vous vaut un
      Désavantage à votre prochaine Action.
    icon: frapper_mur
    defausse: 1
    copies: 2
    origin: house

  - id: sangloter
    title: Sangloter
    text: >-
      Un détail de rien, et la digue cède. Laissez votre tâche en plan et pleurez, jusqu'à ce que quelqu'un lâche la
      sienne pour venir vers vous.
    icon: sangloter
    scene: lente
    defausse: 1
    copies: 2
    origin: house

  - id: evanouir
    title: S'évanouir
    text: >-
      Les voix s'éloignent, le sol se rapproche. Vous perdez connaissance, et les autres doivent vous porter ou vous
      laisser là.
    icon: evanouir
    defausse: 2
    copies: 2
    origin: house

  - id: agresser
    title: S'en prendre à quelqu'un
    text: >-
      Un mot de trop. Empoignez un Personnage de votre camp et plaquez-le contre la paroi. Il faudra vous séparer,
      et il ne l'oubliera pas.
    icon: agresser
    defausse: 2
    copies: 2
    origin: house

  - id: figer
    title: Se figer
    text: >-
      Vous savez exactement quoi faire, mais votre corps ne répond plus. Restez sur place sans agir, les yeux grands
      ouverts.
    icon: figer
    scene: rythmee
    defausse: 1
    copies: 2
    origin: house

  - id: lacher
    title: Tout lâcher
    text: >-
      Vos doigts s'ouvrent tout seuls. Un objet utile vous échappe et file hors de portée. Le Réalisateur vous dit
      où il s'arrête.
    icon: lacher
    scene: rythmee
    defausse: 1
    copies: 2
    origin: house

  - id: trembler
    title: Trembler
    text: >-
      Cela commence par un doigt, puis gagne tout le bras. Tentez quand même un geste délicat, avec un Désavantage,
      en jurant que tout va bien.
    icon: trembler
    defausse: 1
    copies: 2
    origin: house

  - id: vomir
    title: Vomir
    text: >-
      Votre estomac se retourne. Lâchez tout et pliez-vous en deux, bruyamment. Si vous portez un casque, vous n'y
      voyez plus rien.
    icon: vomir
    defausse: 1
    copies: 2
    origin: house

  - id: suffoquer
    title: Suffoquer
    text: >-
      L'air n'entre plus. Arrachez col, masque ou casque, ou happez votre réserve à grandes goulées. Impossible de
      parler tant qu'on ne vous aide pas.
    icon: suffoquer
    defausse: 1
    copies: 1
    origin: house

  - id: verrouiller
    title: Fermer la porte
    text: >-
      Quelqu'un court encore vers vous. Il y arriverait peut-être. Verrouillez la porte, et regardez-le par le
      hublot.
    icon: verrouiller
    scene: rythmee
    defausse: 2
    copies: 1
    origin: house

  - id: bousculer
    title: Passer devant
    text: >-
      L'issue est étroite et quelqu'un vous précède. Tirez-le en arrière, vers ce qui vous poursuit, et prenez sa
      place.
    icon: bousculer
    scene: rythmee
    defausse: 2
    copies: 1
    origin: house

  - id: ombres
    title: Viser les ombres
    text: >-
      Là, ça a bougé ! Videz votre arme dans le noir, ou lancez-y ce que vous avez de plus utile. Le Réalisateur
      décide de ce que vous touchez.
    icon: ombres
    scene: rythmee
    defausse: 2
    copies: 1
    origin: house

  - id: charger
    title: Charger
    text: >-
      Tout plutôt que d'attendre une seconde de plus. Quittez votre abri et jetez-vous sur ce qui vous terrifie,
      sans plan et sans prévenir.
    icon: charger
    scene: rythmee
    defausse: 2
    copies: 1
    origin: house

  - id: terrer
    title: Se terrer
    text: >-
      Un casier, une gaine, un dessous de couchette : glissez-vous dedans et n'en bougez plus, même si l'on crie votre
      nom.
    icon: terrer
    scene: rythmee
    defausse: 2
    copies: 1
    origin: house

  - id: agripper
    title: S'agripper
    text: >-
      Saisissez le bras le plus proche et serrez à y laisser des marques. Chacun de vous subit un Désavantage à sa
      prochaine Action.
    icon: agripper
    scene: rythmee
    defausse: 1
    copies: 1
    origin: house

  - id: trebucher
    title: Trébucher
    text: >-
      Vous regardez derrière vous une fois de trop. Tombez de tout votre long et rampez, pendant que les autres
      s'éloignent.
    icon: trebucher
    scene: rythmee
    defausse: 1
    copies: 1
    origin: house

  - id: boutons
    title: Appuyer partout
    text: >-
      Un de ces boutons doit bien arrêter tout ça. Écrasez-les tous. Le Réalisateur déclenche une Avarie mineure de
      son choix.
    icon: boutons
    scene: rythmee
    defausse: 2
    copies: 1
    origin: house

  - id: supplier
    title: Supplier
    text: >-
      Tombez à genoux et implorez ce qui vous menace. Devant tous les autres, offrez-lui de prendre quelqu'un à votre
      place.
    icon: supplier
    scene: rythmee
    defausse: 1
    copies: 1
    origin: house

  - id: demi_tour
    title: Faire demi-tour
    text: >-
      Une photo, une alliance, une lettre : vous ne partirez pas sans. Dites ce que vous avez laissé derrière vous et
      retournez le chercher.
    icon: demi_tour
    scene: rythmee
    defausse: 2
    copies: 1
    origin: house

  - id: trou_noir
    title: Trou de mémoire
    text: >-
      Le code, le chemin, la procédure : tout s'est effacé. Vous ne faites rien tant qu'un autre ne s'arrête pas pour
      vous guider.
    icon: trou_noir
    scene: rythmee
    defausse: 1
    copies: 1
    origin: house

  - id: accuser
    title: Accuser
    text: >-
      C'est forcément la faute de quelqu'un. Désignez un coupable devant les autres, et refusez son aide quoi qu'il
      arrive.
    icon: accuser
    scene: lente
    defausse: 1
    copies: 2
    origin: house

  - id: isoler
    title: S'isoler
    text: >-
      Leurs voix, leurs odeurs, leurs regards : vous n'en pouvez plus. Coupez votre radio et éloignez-vous sans dire
      où vous allez.
    icon: isoler
    scene: lente
    defausse: 2
    copies: 1
    origin: house

  - id: nier
    title: Nier l'évidence
    text: >-
      Il n'y a rien à bord, il ne peut rien y avoir. Répétez-le, puis prouvez-le aux autres en renonçant à une
      précaution.
    icon: nier
    scene: lente
    defausse: 1
    copies: 1
    origin: house

  - id: prier
    title: Prier
    text: >-
      Les mots de l'enfance reviennent tout seuls. Fermez les yeux et récitez-les jusqu'au bout, alors qu'on
      comptait sur vous pour faire le guet.
    icon: prier
    scene: lente
    defausse: 1
    copies: 1
    origin: house

  - id: abrutir
    title: S'abrutir
    text: >-
      Avalez un fond d'alcool ou de calmant, trop peu pour faire une dose. Votre prochaine Action subit un
      Désavantage.
    icon: abrutir
    scene: lente
    defausse: 2
    copies: 1
    origin: house

  - id: adieux
    title: Faire ses adieux
    text: >-
      Ouvrez votre micro et dictez un dernier message pour un proche. Tout l'équipage vous entend dire qui mourra en
      premier.
    icon: adieux
    scene: lente
    defausse: 1
    copies: 1
    origin: house

  - id: barricader
    title: Se barricader
    text: >-
      Soudez, bloquez, entassez, jusqu'à vous écorcher les mains. Condamnez un passage sans demander qui est de
      l'autre côté.
    icon: barricader
    scene: lente
    defausse: 2
    copies: 1
    origin: house

  - id: reserves
    title: Faire des réserves
    text: >-
      Il n'y en aura pas pour tout le monde. Volez des vivres, de l'air ou un Medpack, et cachez-les sur vous.
    icon: reserves
    scene: lente
    defausse: 1
    copies: 1
    origin: house

  - id: verifier
    title: Tout revérifier
    text: >-
      Ce joint était-il bien serré ? Vous entendez l'air siffler, vous en jureriez. Défaites un travail terminé et
      reprenez-le de zéro.
    icon: verifier
    scene: lente
    defausse: 1
    copies: 1
    origin: house

  - id: frotter
    title: Frotter
    text: >-
      Vous en avez sur la peau, vous le sentez. Ôtez vos protections et récurez-vous jusqu'au sang, sans compter
      l'eau.
    icon: frotter
    scene: lente
    defausse: 1
    copies: 1
    origin: house

  - id: soupconner
    title: Soupçonner
    text: >-
      L'un d'eux ne cligne plus des yeux comme avant. Exigez qu'on le fouille ou qu'on l'examine. D'ici là, vous
      n'irez nulle part.
    icon: soupconner
    scene: lente
    defausse: 1
    copies: 1
    origin: house

  - id: renoncer
    title: Baisser les bras
    text: >-
      Personne ne viendra. Asseyez-vous par terre, donnez votre meilleur équipement et dites aux autres de continuer
      sans vous.
    icon: renoncer
    scene: lente
    defausse: 2
    copies: 1
    origin: house

  - id: morts
    title: Parler aux morts
    text: >-
      Adressez-vous à un disparu comme s'il était là. Demandez-lui conseil. Le Réalisateur vous donne sa réponse, et
      vous la suivez.
    icon: morts
    scene: lente
    defausse: 1
    copies: 1
    origin: house

  - id: briser
    title: Tout casser
    text: >-
      Ce bip vous perce le crâne depuis des heures. Frappez un appareil dont le groupe a besoin, jusqu'à ce qu'il se
      taise.
    icon: briser
    scene: lente
    defausse: 2
    copies: 1
    origin: house

  - id: rire
    title: Fou rire
    text: >-
      Le rire sort tout seul, aigu, et vous ne le reconnaissez pas. Riez jusqu'aux larmes. Personne n'écoute plus ce
      que vous dites.
    icon: rire
    defausse: 1
    copies: 1
    origin: house

  - id: commander
    title: Hurler des ordres
    text: >-
      Ils vont tous vous faire tuer. Prenez le commandement, contredisez le plan en cours et n'en démordez pas, même si
      vous avez tort.
    icon: commander
    defausse: 1
    copies: 1
    origin: house

  - id: halluciner
    title: Entendre des voix
    text: >-
      Quelqu'un que vous aimez vous appelle, juste derrière cette porte. C'est impossible, vous le savez. Allez
      ouvrir.
    icon: halluciner
    defausse: 2
    copies: 1
    origin: house

  - id: appeler
    title: Appeler à l'aide
    text: >-
      Ouvrez tous les canaux et répétez votre nom et votre position. Vous couvrez les messages des autres, et
      n'importe quoi peut répondre.
    icon: appeler
    defausse: 1
    copies: 1
    origin: house

  - id: mutisme
    title: Perdre la parole
    text: >-
      Votre bouche s'ouvre et rien ne sort. Ne communiquez plus que par gestes, même pour donner l'alerte.
    icon: mutisme
    defausse: 1
    copies: 1
    origin: house

  - id: lumiere
    title: Tout allumer
    text: >-
      Plus jamais le noir. Allumez lampes, écrans et fusées, et défendez qu'on y touche. Les batteries se vident, et
      l'on vous voit de loin.
    icon: lumiere
    defausse: 1
    copies: 1
    origin: house
