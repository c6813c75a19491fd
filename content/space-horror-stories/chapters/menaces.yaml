title: Les Menaces
tagline: Il y a quelque chose à bord. Reste à savoir quoi.
origin: house
image: assets/chapitres/menaces.svg
alt: "Une silhouette minuscule, sur une passerelle, devant un œil immense."
blocks:
  - text: |
      ## Choisir sa Menace {#choisir-menace}

      Chaque [[Menace]] de ce chapitre apporte une règle qui change la façon de jouer. Choisissez donc d'après vos
      joueurs : les bavards se régaleront face aux Liquidateurs, les tacticiens face à la Relève. Pour un premier
      Film, prenez l'Écouteuse. Vous pouvez aussi laisser faire le dé, et relancer si le Site n'a pas le Niveau
      technologique qu'indique la dernière colonne.
  - table: menaces
    title: "{{ lettres_f(len(menaces)) | capitalize }} façons de ne pas rentrer"
    columns: [jet, renvoi, genre, jeu, niveau]
  - note: |
      Le Faux Frère dresse les joueurs les uns contre les autres, la Floraison parle de dépendance, le Refrain dicte
      des gestes aux Protagonistes et l'Orphelin met un petit en danger. Sans rien dévoiler, assurez-vous que ces
      thèmes conviennent à tous : voyez [](#chapter:confiance).
    title: Avant de choisir
    tone: warning
  - text: |
      ## Lire une Menace {#lire-menace}

      La première page raconte. Les **signes** se disent tels quels, un par Scène, avant de montrer quoi que ce soit.
      Les **étapes** décrivent ce qui arrive si personne ne s'y oppose, et les [Avaries](#avaries) y figurent entre
      guillemets. Suivent les **Sites** qui s'y prêtent et les **secrets** à exploiter, si un joueur les a gardés.

      La seconde page se joue. Expliquez la **règle** dès que l'équipage en a subi les effets. Taisez la
      **faiblesse**, mais donnez ses indices sans jet à qui cherche au bon endroit. Quant aux **fins**, elles vous
      dépanneront si les joueurs ne trouvent pas mieux. Prévoyez des jetons (des boulons font l'affaire), du papier et
      une copie du plan.

      ### Passer à l'étape suivante {#etapes-menace}

      Chaque étape porte son déclencheur, en italique. Avancez dès qu'il se produit, ou au bout de
      {{ lettres_f(menace_scenes_par_etape) }} Scènes s'il se fait attendre. Ne franchissez qu'une étape à la fois, et
      ne reculez jamais : une victoire de l'équipage lui vaut une Scène de répit. Ouvrez la dernière quand il vous
      reste une petite heure de jeu. Chacune coche une case du compte à rebours ; à la case finale, nul ne survit.

      ### Jouer un Avatar {#jouer-avatar}

      Un [[Avatar]] se chiffre [comme tout adversaire](#chiffrer). Sa **Difficulté** vaut pour le frapper, le fuir ou
      le tromper ; sa **Puissance**, pour les Blessures qu'il inflige. Sa **Protection** s'use, et sa **Taille** dit
      qui maîtrise qui. Une Blessure [ne lui retire que de la **Santé**](#blesser-avatar), et seuls les plus petits
      ont un [[Seuil de décès]]. Son [rang](#table:rangs) dit si l'équipage peut le vaincre ; « à trois » signifie
      qu'il vient en groupe. L'entrevoir vaut NT{{ signed(frayeurs.frayeur.cartes) }}, sauf s'il a l'air inoffensif.
    new_page: true
  - example: |
      Malo plante son couteau dans un ouvrier de la Relève : Test (Carrure, {{ cible.difficulte }}), réussi. Sa
      Puissance de {{ coup }} ramène la Protection de {{ cible.protection }} à {{ reste }}. Inès le touche deux fois
      avec un grand outil laser, de Puissance {{ laser }}. Le second coup traverse enfin : le Réalisateur pioche
      {{ lettres_f(tirage) }} cartes Blessures et garde « {{ plaie }} ». L'ouvrier perd {{ plaie.sante }} en Santé,
      ignore le reste de la carte et continue d'avancer.
    title: À deux contre un ouvrier
    values:
      cible: avatars.releve_ouvrier
      coup: armes.tranchante.contact(PN=puissance_naturelle(roles.foreur.carrure))
      reste: usure(cible.protection, coup)
      laser: armes.grand_laser.contact(PN=pn_forte)
      tirage: cartes_piochees(usure(reste, laser), laser)
      plaie: blessures.epaule
    checks:
      - require: reste >= laser and tirage > 1 and cible.sante > plaie.sante
        message: Seul le second coup de laser traverse, et il ne suffit pas à abattre l'ouvrier.
  - note: |
      Ne touchez pas aux Difficultés : un point de plus change un combat risqué en exécution. Pour un équipage
      nombreux ou bien armé, ajoutez un Avatar ou hâtez une étape. Pour une petite table, laissez vivre un Figurant de
      plus, et confiez-lui un indice.
    title: Durcir ou adoucir
  - entries: menaces
    sections: true
    related: [avatars]
    template: blocks/menace.html
