title: La table d'abord
tagline: La peur doit rester dans le Film.
origin: house
image: assets/chapitres/confiance.svg
alt: "Quatre personnes autour d'une lanterne. L'une tend la main vers un bouton d'arrêt."
blocks:
  - text: |
      ## Avant d'éteindre {#accord-prealable}

      Avant toute préparation, annoncez la couleur : des Protagonistes vont craquer, se mentir et mourir. Demandez
      quelle peur chacun vient chercher, de l'angoisse à la boucherie, et réglez-vous sur le plus réservé.

      Lisez ensuite la liste. Chaque sujet peut rester **à l'écran**, passer **hors champ** (il existe, on
      ne le décrit pas) ou être **absent** du Film. Donnez vos limites en premier, puis recueillez les autres sur des
      papiers anonymes, que chacun rend, même blancs.
  - table: sujets_sensibles
  - text: |
      Faute d'avis, tenez pour absents la violence sexuelle et les sévices sur un enfant. Si une limite touche au cœur
      de votre Menace, renoncez à celle-ci.
  - note: |
      Retirez les cartes qui heurtent une limite : « {{ exposition.diagnostic }} » pour la maladie,
      « {{ exposition.manque }} » et « {{ tension.abrutir }} » pour les drogues, « {{ tension.frapper_mur }} » et
      « {{ tension.frotter }} » pour l'automutilation, « {{ tension.suffoquer }} » pour l'asphyxie. Laissez les cartes
      Blessures dans leur pioche, et n'en lisez au besoin que les chiffres.
    title: Triez les paquets
  - text: |
      ## « Coupez ! » {#coupez}

      On découvre parfois une limite en la rencontrant. Chacun peut donc dire « Coupez ! » à tout moment, vous
      compris ; une main levée à plat suffit quand la voix manque. Essayez le mot une fois pendant l'exposition, sur
      une broutille, pour qu'il ait déjà servi. Quand il tombe :

      1. **Arrêtez-vous,** même au milieu d'une phrase ou d'un jet.
      2. **Demandez quoi retirer,** jamais pourquoi. Proposez une pause.
      3. **Refaites la prise** sans cet élément, qui ne reviendra pas.

      Plus doux, **« Fondu »** garde l'événement et en épargne le spectacle. L'opération a lieu, les règles
      s'appliquent, et l'on retrouve Noor au lavabo.
  - example: |
      **Le Réalisateur.** Quelque chose remue sous la paupière de Tobias, et…

      **Léa.** Coupez. Pas les yeux.

      **Le Réalisateur.** Entendu. On continue ? Alors c'est sous son bandage que ça remue, au poignet.
    title: Deuxième prise
  - text: |
      ## Trahir, posséder, perdre pied {#accords-trahison}

      Posez ces trois questions à tous dès le début : elles ne dévoilent rien, et chacun répond pour son propre
      Protagoniste.

      **Peut-on vous trahir ?** Distinguez le mensonge, l'abandon et le meurtre. Au moment d'agir, un mot entre joueurs
      confirme l'accord. En cas de refus, le coup se reporte sur un Figurant.

      **La Menace peut-elle vous habiter ?** Si oui, dites au joueur ce qu'elle veut et laissez-le l'interpréter. Il
      peut vous rendre le rôle à tout moment.

      **Une carte peut-elle décider pour vous ?** Un joueur peut toujours échanger une carte [[Tension]] qui le met mal
      à l'aise contre la première de la pioche, même en plein Effondrement. Les cris et les empoignades se racontent :
      on ne touche personne et l'on ne hurle dans aucune oreille.

      ## Regarder les joueurs {#signes-malaise}

      Celui qui aime avoir peur se penche en avant et en redemande. Inquiétez-vous de celui qui se tait, recule sa
      chaise, fixe son téléphone ou plaisante soudain sans arrêt. N'attendez pas qu'il coupe : changez de plan,
      faites une pause, parlez-lui à part.

      Rallumez et levez-vous à l'entracte et après toute Scène éprouvante. Chacun peut aussi sortir, ou
      s'en tenir là pour ce soir : son Protagoniste part monter la garde, et nul ne lui demande de comptes.

      ## Après le générique {#apres-film}

      Gardez un quart d'heure pour redescendre. Retournez les secrets, répondez aux questions sur la Menace, puis
      demandez à chacun un moment qu'il a aimé et un autre dont il se serait passé. Que le traître et sa victime se
      parlent sous leurs vrais prénoms. Si vous êtes allé trop loin, excusez-vous sans plaider, et prenez des nouvelles
      le lendemain.

      ## À distance, ou entre inconnus {#distance-inconnus}

      **À distance,** les visages se lisent mal. Convenez qu'un « X » dans la messagerie vaut « Coupez ! », recueillez
      les limites en privé et faites une pause par heure. Piochez pour les joueurs et envoyez-leur la photo de leurs
      cartes. Aucun enregistrement sans l'accord de tous, aucun bruit soudain dans les casques.

      **Avec des inconnus,** affichez les thèmes et l'âge requis dès l'inscription. Commencez avec le sang hors champ
      et sans meurtre entre Protagonistes. Si quelqu'un force une limite, rappelez-la une fois ; s'il recommence, il
      quitte la table.
  - note: |
      Ce Film est fait pour inquiéter, et vos Protagonistes y mourront peut-être. Vous, vous devez passer une bonne
      soirée. Dites « Fondu » et je cesse de décrire ; dites « Coupez ! » et on refait la prise. Je ne demanderai pas
      pourquoi. Vous pouvez sortir quand vous voulez, et revenir de même.
    title: Si vous n'avez qu'une minute, lisez ceci
