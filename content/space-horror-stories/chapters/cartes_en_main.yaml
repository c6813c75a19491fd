title: Les cartes en main
tagline: Ils tiennent leur peur entre leurs doigts.
origin: house
image: assets/chapitres/cartes_en_main.svg
alt: "Cinq cartes en éventail : quatre visages et un crâne."
blocks:
  - text: |
      ## Les Portraits : un visage à perdre {#diriger-portraits}

      Alignez devant vous les cartes Portraits des Figurants et levez celle du Personnage qui parle : les joueurs
      s'attacheront à ce visage. Le titre de la carte suffit à tenir le rôle. « {{ portraits.p11 }} » répond par un mot,
      « {{ portraits.p08 }} » parle d'argent.

      Posez un portrait en travers quand son propriétaire ne répond plus. Retournez-le quand on retrouve le corps, et
      laissez-le sur la table.

      ## L'Exposition : des mèches à allumer {#diriger-secrets}

      Pendant la première Scène, invitez chacun à placer une réplique de sa carte [[Exposition]]. Si personne n'ose, un
      Figurant pose la première question. Écoutez les réponses : qui attend un retour, qui a déjà perdu un équipier ?

      Ensuite, faites mûrir chaque secret en trois temps : une **allusion** que seul son porteur comprend ; une
      **preuve** que les autres peuvent trouver ; une **impasse** où se taire met quelqu'un en danger. Dans un Film
      court, ne menez que deux secrets jusque-là.

      Ne révélez jamais la carte à la place du joueur. Ménagez-lui un tête-à-tête quand sa main est pleine : son
      [[aveu|Aveu]] ([](#avouer)) lui fera défausser {{ lettres_f(defausse_repos) }} cartes, et vous donnera la Scène
      suivante.
  - example: |
      Malo a gardé « {{ exposition.dette }} ». Au dîner, la capitaine annonce un inventaire pour demain : c'est
      l'allusion. Plus tard, Noor cherche un masque à oxygène et trouve un casier vide, aux scellés recollés : voilà la
      preuve. Quand l'air vient à manquer, Idris propose de traverser la soute, où dort la chose, pour atteindre le
      second casier. Malo l'a vidé aussi. Le Réalisateur le regarde et attend.
    title: Le casier de Malo
  - table: leviers_secrets
  - text: |
      ## La Tension : un budget {#doser-tension}

      Les cartes [[Tension]] en main vous disent où en est le Film. Le budget ci-dessous suppose que chacun en défausse
      environ une par Scène. Si les mains dépassent le [[NT]] visé, offrez un répit ; si elles restent en dessous,
      isolez quelqu'un dans le noir.
  - table: budget_tension
  - text: |
      Les Blessures et les États se prennent sur ce budget. Une simple « {{ blessures.cheville }} » vaut
      NT{{ signed(blessures.cheville.nt) }} : en fin de survie, elle suffit à faire déborder une main.

      Décrivez toujours le choc avant de faire piocher, et ne servez que ceux qui l'ont vécu. Le premier Effondrement
      devrait attendre la survie et ses premières Blessures. S'il arrive plus tôt, laissez passer une Scène sans
      nouvelle frayeur.
  - card: tension.verrouiller
    text: |
      ### Tendre la perche {#tendre-perche}

      Vous ignorez ce que tiennent les joueurs. Mettez donc dans chaque Scène de quoi craquer : une porte, un traînard,
      un appareil fragile, une radio. Cette carte-ci dormira dans une main tant qu'il n'y aura personne à abandonner.

      Une carte jouée tient lieu de [relance](#table:relances). Tirez-en les conséquences, sans y ajouter d'autre
      malheur. Si elle ne coûte rien, dites-le avant la défausse et proposez un moment plus fâcheux.

      Un joueur garde tout ? Rappelez-lui que, dans un Effondrement, la carte est tirée au hasard.
  - text: |
      ### Mettre en scène un Effondrement {#filmer-effondrement}

      Avec un Sang-froid de {{ scores.passable.score }}, on ne résiste à l'[[Effondrement]] que dans
      {{ percent(at_least(pool(des_base, scores.passable.score), difficulte_effondrement)) }} des cas : attendez-vous à
      la crise. Suspendez le récit, tirez la carte, lisez-la à voix haute et demandez au joueur : « Quel détail vous
      fait céder ? » C'est lui qui raconte. Tournez-vous ensuite vers le témoin le plus proche, qui doit choisir entre
      l'aider et finir sa tâche.

      Un Effondrement attire la Menace ou gâche une ressource. Avant de frapper, laissez aux autres un Tour pour
      intervenir. Si plusieurs Protagonistes cèdent ensemble, tirez une carte pour chacun et enchaînez les crises :
      l'un hurle, ce qui fait fuir l'autre.

      ## Les Blessures : dire la plaie {#decrire-blessures}

      Faites retourner les cartes Blessures une à une, au milieu de la table. Décrivez ensuite la plus grave : le choc,
      puis la sensation, puis ce que voient les autres. Les chiffres viennent en dernier.
  - card: blessures.profonde
    text: |
      ### Une carte, mille causes {#adapter-blessure}

      La carte donne le résultat d'une [[Blessure]] ; la cause vous appartient. Cette plaie peut venir d'une griffe,
      d'une balle ou d'une tôle. Si le titre jure avec l'arme, changez-le et gardez les chiffres.

      Situez la lésion et dites tout de suite quelles Actions un Handicap gênera : courir, viser, porter. Si la plaie
      évolue, signalez chaque aggravation par un nouveau symptôme.

      Cherchez enfin la phrase qui resservira. Ici, « on peut vous suivre à la trace » vous offre la prochaine
      poursuite.
  - text: |
      ## Tenir les pioches {#tenir-pioches}

      - **Tension.** Chacun pioche lui-même. Laissez la défausse face visible, en séparant les cartes jouées pendant la
        Scène : on voit qui a déjà eu la sienne.
      - **Blessures.** Posez les évolutives en travers, pour y penser à chaque Scène ou à chaque Tour. Pour vos
        Entités, notez la Santé perdue et remélangez la carte, comme les cartes soignées : hors de la pioche, elles
        fausseraient les chances.
      - **Exposition.** Gardez les cartes rendues pour les doublures.
      - **Partout,** mélangez à la vue de tous et ne truquez rien.
