title: Heures supplémentaires
tagline: Un Film complet, pour trois à cinq Protagonistes.
origin: house
image: assets/chapitres/heures_sup.svg
alt: "Des combinaisons de travail font la queue devant une pointeuse. Leurs casques contiennent des crânes."
blocks:
  - text: |
      > Cinq mois sans une prise. Le café est rationné et la banque a cessé d'être polie. Ce matin, le radar du
      > *Teigne* a accroché la *Persévérance*, un navire-usine perdu depuis onze ans. La loi est simple : une épave
      > sans âme qui vive appartient à qui la déclare depuis son bord. Vous en avez pour une heure.

      Les passages bordés d'orange se lisent aux joueurs. Avant d'aller plus loin, parcourez [](#menaces.releve) et
      [](#sites.remorqueur).

      ## Les dessous de l'affaire {#hs-verite}

      Les Forges Halbran avaient promis quatre millions d'équerres pour un lundi. Le contremaître, Lucien Bellerose, a
      décrété des heures supplémentaires et fait verrouiller les combinaisons jusqu'à la fin du quart. La comptable a
      saisi l'ordre dans la pointeuse. Faute de connaître l'heure de fin, elle a laissé la case vide.

      Seul le badge de Bellerose pouvait corriger l'erreur, mais sa combinaison avait mieux à faire. Quarante
      personnes sont mortes de soif en travaillant. À court de métal, la Relève a découpé le navire pour nourrir les
      presses.

      Le chef n'a plus que douze ouvriers pour dix-huit postes. La comptable, [Odile](#hs-odile), vit toujours, cachée
      dans une cloison. Et voici qu'accostent trois cents tonnes de bon acier, avec six candidats à l'intérieur.
  - text: |
      ### Avant de tourner {#hs-preparer}

      Sortez les dés, l'écran, les dépliants, les fiches, les cartes Tension et Blessures, puis les portraits et les
      secrets cités plus loin. Ouvrez le plan du *Teigne* sur la table. Des bouts de papier feront les badges ; un
      verre et une cuillère, la sirène. Annoncez les [sujets sensibles](#chapter:confiance) : entraves, asphyxie,
      cadavres, maladie incurable et souffrance au travail. Un Protagoniste créé de toutes pièces remplace un membre
      de l'équipage et hérite de son secret.
  - text: |
      ### L'équipage du Teigne {#hs-equipage}

      Lisez la première table aux joueurs. Chacun choisit, remplit sa fiche à l'aide du dépliant et reçoit son secret.
      Faites jouer Salomé ou Casper, qui réparent.
    new_page: true
  - table: hs_equipage
    columns: [nom, role, visage, expertise, relations]
  - text: |
      Les autres deviennent des [[Figurants|Figurant]], chiffrés comme [l'ancien](#table:seconds_roles), et vos
      doublures. Ils ont leur secret, qu'ils avouent dès qu'il gêne. Le plus attachant sera **l'embauché**, que la
      Relève viendra chercher le premier.
  - table: hs_equipage
    title: Ce qu'ils cachent, et ce que vous en ferez
    columns: [prenom, secret, usage]
  - text: |
      ### Le décor {#hs-decor}
    new_page: true
  - plan: remorqueur
    key: false
  - text: |
      On joue en {{ sites.remorqueur.niveau }}. Les semelles aimantées épargnent le Désavantage de l'apesanteur.
      Chacun passe une Biosuit pour aborder : Protection {{ protections.gilet.protection }}, et
      {{ combinaisons.biosuit.autonomie }} d'Air une fois le casque fermé. Demandez souvent qui l'a gardé ouvert.
  - note: |
      - **Les moteurs** n'ont plus d'allumeur. Salomé l'a caché ; la deuxième ronde le trouve et le range au magasin,
        à l'autre bout de l'épave.
      - **Les grappins** s'ouvrent du dehors, et la première ronde les soude.
      - **Les secours** sont {{ sites.remorqueur.secours | lower }}. L'embauché, lui, mourra de soif en trois jours,
        et sa radio porte loin.
    title: Pourquoi ne pas repartir ?
  - table: hs_salles
    new_page: true
  - table: avatars
    title: Le personnel
    where: menace.id == 'releve'
    columns: [nom, difficulte, puissance, protection, taille, sante, verdict]
  - text: |
      **Être saisi.** Un ouvrier impose une Contrainte, puis une Soumission. Qui le fuit seul, avec une Motricité de
      {{ scores.passable.score }}, est pris dans {{ hs_capture(scores.passable.score) }} des cas : rappelez le
      Surpassement. Le contremaître soumet dès le premier échange, et son coup détruit une Biosuit neuve. Le suivant a
      {{ risque_gravite(avatars.releve_contremaitre.puissance, gravite_max) }} de chances d'atteindre la Gravité
      {{ gravite_max }}. Prévenez-en la table.

      **Être recruté** vaut NT{{ signed(frayeurs.horreur.cartes) }}. Le joueur garde sa voix, ses cartes et sa radio ;
      il lit les ordres sur sa visière. Un Test (Carrure, {{ difficultes.ordinaire.valeur }}) lui permet de retenir
      son bras, ce qui donne un Avantage à ses amis pour le Tour. Pour le délivrer, il faut maîtriser sa combinaison,
      puis l'ouvrir par un Test (Science, {{ difficultes.ordinaire.valeur }}). À la pause, chaque échec réveille un
      voisin de table. Si la délivrance tarde, offrez une doublure.
  - text: |
      ## Mener le Film {#hs-mener}

      Comptez {{ film_long }} pour tout jouer, et [moins en coupant](#hs-court). Faites tinter le verre à chaque
      Scène, puis lisez son ouverture ; le NT indiqué frappe tous les témoins. **L'horaire passe avant ce
      découpage :** si les joueurs ajoutent ou sautent une Scène, les périodes se suivent quand même, et l'événement
      prévu attend la sienne.
  - table: hs_horaire
  - table: hs_rebours
  - table: hs_indices
  - text: |
      **La voix du contremaître** reste aimable, quoi que fassent ses mains : « Ne courez pas dans les coursives. »
      « Votre sécurité est l'affaire de tous. » « Nous sommes une grande famille. »
  - text: |
      ## Acte I : l'exposition {#hs-acte-1}

      ### 1. La part de chacun (travail, Scène lente)

      > Dernier sachet de café, six pailles. Depuis une heure, il grêle sur la coque : des équerres, par milliers,
      > toutes neuves. Derrière le hublot, l'épave tourne lentement. Que ferez-vous de votre part ?

      **Qu'ont-ils à perdre ?** Laissez-les se disputer la prime et placer une réplique. Glissez à Salomé que son
      heure approche, à Casper que la radio se tait. Il faut ensuite mordre l'épave : Test (Science,
      {{ difficultes.ordinaire.valeur }}), ou le choc bloque la porte du sas, qui ne s'ouvrira plus qu'à la manivelle.
      Des coups réguliers montent alors par les semelles. Ils cessent quand l'ombilical est tendu.

      **S'ils hésitent,** l'IA annonce le solde du compte, puis l'approche d'un concurrent.

      ### 2. L'état des lieux (pause, Scène lente)

      > Il fait tiède. Pas un grain de poussière. Par la porte du réfectoire, vos lampes trouvent douze dos orange,
      > attablés dans le noir. Il reste six places. On a mis votre couvert.

      **Qui va pointer ?** NT{{ signed(frayeurs.inquietude.cartes) }}. Laissez visiter, et lisez le règlement. La
      prise se déclare sur le seul terminal allumé, la pointeuse, près de laquelle un casque blanc semble dormir. Elle
      demande un nom et une empreinte, puis crache un badge : « Bienvenue. » Donnez-le au joueur. Un Test (Sang-froid,
      {{ difficultes.ordinaire.valeur }}) révèle qu'un œil suit la visite, entre deux casiers.

      **S'ils restent à bord,** la ronde viendra à eux, avec un exemplaire du règlement.
  - note: |
      **Art. 1.** La pointeuse fait foi. Travail, pause, ronde et appel se succèdent.

      **Art. 6.** Toute personne sans badge est réputée candidate.

      **Art. 9.** Le quart prend fin sur présentation du badge du contremaître.

      **Art. 14.** La grève est un droit. Le préavis, signé d'un titulaire de badge, est lu au micro. L'encadrement
      n'est pas concerné.

      **Art. 22.** Le contremaître accorde les congés. Il cède sa place à tout volontaire.
    title: Règlement intérieur, affiché au réfectoire
    icon: clipboard-text
  - text: |
      ## Acte II : le dérèglement {#hs-acte-2}

      ### 3. Les collègues (ronde, Scène lente)

      > Douze dos se redressent. Douze plateaux sont débarrassés. Le premier s'arrête devant vous, attend que vous
      > vous poussiez, puis change une ampoule. Dans la lumière revenue, une dent flotte derrière sa visière.

      **Que veulent-ils ?** NT{{ signed(frayeurs.frayeur.cartes) }}. Personne n'attaque. Des ouvriers mesurent le
      *Teigne* et soudent ses grappins ; un autre prend le tour de cou de l'embauché. Qui les examine voit que leurs
      ordres viennent de la pointeuse ; s'il rate un Test (Science, {{ difficultes.ordinaire.valeur }}), il arrache un
      câble, et l'on note son nom pour l'appel.

      **S'ils frappent,** un seul ouvrier riposte, le temps de dégager le passage.

      ### 4. L'entretien (appel, Scène rythmée)

      > « Votre candidature a retenu notre attention. » Le casque blanc se baisse pour passer la porte. Derrière lui,
      > deux ouvriers tiennent une combinaison ouverte, comme on présente un manteau. Ils l'ont rincée.

      **Qui sera pris ?** NT{{ signed(frayeurs.frayeur.cartes) }}. L'embauché a refusé de pointer, et c'est le plus
      proche. On le traîne se changer au vestiaire (salle {{ plans.remorqueur.vestiaire.number }}) ; la sirène sonnera
      dans {{ lettres(hs_tours_appel) }} Tours. Pour l'arracher aux porteurs, il faut un Test (Carrure,
      {{ avatars.releve_ouvrier.difficulte }}) contre chacun, sous peine de Contrainte. S'il est libéré, le
      contremaître désigne un autre sans-badge.

      **Si nul n'est pris,** gardez le message qui suit pour la première recrue.

      ### 5. La période d'essai (travail, Scène lente)

      > Votre radio grésille. « Ça va. Ça serre un peu. Je crois que mon poignet est cassé, mais il continue. Dites,
      > il y a encore quelqu'un au fond des gants. Vous venez bientôt ? »

      **Iront-ils le voir ?** NT{{ signed(frayeurs.frayeur.cartes) }}. Les titulaires de badge sont attendus à la
      chaîne (salle {{ plans.remorqueur.chaine.number }}). Approcher l'embauché oblige à faire semblant : Test
      (Sang-froid, {{ difficultes.ordinaire.valeur }}). L'oisif est jeté dans la coursive, avec une Blessure mineure ;
      s'il récidive, c'est par la brèche. Sur le convoyeur passe la plaque d'immatriculation du *Teigne*.

      **S'ils se terrent,** l'embauché leur décrit tout, et deux ouvriers viennent chercher chaque titulaire absent.
      Placez ici l'entracte.

      ## Acte III : la survie {#hs-acte-3}

      ### 6. La comptabilité (pause, Scène lente) {#hs-odile}

      > Un casier pivote. Il en sort une main, puis une vieille dame en chaussettes. « J'avais dit de ne pas accoster.
      > Lequel de vous tient la radio ? »

      **Que faire d'elle ?** Un Test (Relationnel, {{ difficultes.ordinaire.valeur }}) obtient son carnet ; sinon, on
      le trouvera dans la niche. C'est aussi l'heure de délivrer l'embauché. **S'ils évitent le vestiaire,** ils la
      surprennent dans leur garde-manger.
  - card: portraits.p20
    text: |
      **Odile Ramassamy,** comptable, était prestataire : ni combinaison ni badge. Depuis onze ans, elle quitte sa
      niche à la pause, vole une conserve et rentre avant la ronde. Ses jambes ne la porteraient plus. Elle chuchote,
      vouvoie, et appelle chaque mort par son prénom.

      **Elle dit** l'horaire et les cachettes. **Elle tait** la case vide et le code de clôture, car elle croit les
      familles payées tant que le quart dure. Détrompée, elle aidera jusqu'au bout.

      Vivante, elle **annule la prise**, et le *Teigne* n'a que {{ lettres_f(sites.remorqueur.places) }} places. Elle
      le sait. En doublure, donnez-lui le Rôle de {{ roles.clandestin }}.
  - note: |
      *Jour 3.* Lucien me crie de lui arracher son badge et de clore le quart. Je n'ose pas sortir. C'est moi qui ai
      laissé la case vide.

      *Jour 6.* Plus personne ne demande à boire. La cadence est meilleure.

      *Jour 4 017.* J'ai compté les heures de chacun, nuits majorées. La petite de Rosa doit finir ses études. Tant
      que ça tourne, ils sont payés.
    title: Le carnet d'Odile
    icon: notebook
  - text: |
      ### 7. L'inventaire (ronde, Scène rythmée)

      > Ils sont chez vous. L'un étiquette la cafetière, l'autre plie vos couchettes, avec les photos. Le troisième
      > trace un grand rectangle à la craie sur la coque et allume son laser.

      **Que sauver ?** L'équipage a {{ lettres(tours_poursuite) }} Tours pour vider le carré (salle
      {{ plans.remorqueur.carre.number }}) : le Medpack, un casque, un dormeur. Puis le panneau cède.
      NT{{ signed(frayeurs.frayeur.cartes) }}, et Test (Motricité, {{ difficultes.ordinaire.valeur }}) pour sortir
      avant que la porte se ferme. Annoncez qu'on peut en mourir : qui échoue sans casque subit [le vide](#expose)
      jusqu'à ce qu'on le tire de là par le conduit. La passerelle est isolée. L'allumeur part au magasin, contre reçu.

      **S'ils sont ailleurs,** l'IA du *Teigne* leur lit le reçu, article par article.

      ### 8. La campagne de recrutement (appel, Scène rythmée)

      > Tout s'éteint. Les pas s'arrêtent. Dans votre lampe, les casques pivotent ensemble vers le bureau, où brille
      > un petit cadran vert. Puis ils reviennent à vous, et une voix commence à lire vos noms.

      **Qui reste dehors ?** NT{{ signed(frayeurs.frayeur.cartes) }}. La Relève vient de détourner le courant du
      *Teigne*. Il lui faut deux recrues ; à distance égale, la liste de Diane départage. L'appel dure
      {{ lettres(hs_tours_appel) }} Tours, avec un ouvrier par fuyard. On peut courir, se cacher par un Test
      (Sang-froid, {{ difficultes.ordinaire.valeur }}), ou pointer. La niche a deux places, dont celle d'Odile.

      **Si tous ont un badge,** c'est Odile qu'on entend appeler. La Relève a trouvé la niche.

      ### 9. Le magasin (travail, Scène lente)

      > Passé la cassure, tout est en ordre. Sur les rayonnages, vingt-sept sacs sont rangés par taille, chacun avec
      > son badge. Six sacs vides attendent à côté. Les noms sont bien orthographiés.

      **Pourront-ils repartir ?** NT{{ signed(frayeurs.frayeur.cartes) }}. On gagne la poupe en longeant la chaîne
      d'un air occupé, ou en rampant depuis le bureau. Avec un filin, la cassure ne coûte qu'une case d'Air. Le
      magasinier, un ouvrier, rend l'allumeur contre un bon plausible, sur un Test (Relationnel,
      {{ difficultes.ordinaire.valeur }}) ; sinon, il le défend.

      **Ceux qui restent** tiennent leur poste, colmatent le carré ou ouvrent le dossier de Diane. Passez d'un groupe
      à l'autre.
  - note: |
      Madame, les quarante salariés de la *Persévérance* ont été licenciés pour abandon de poste au jour de sa
      disparition. Rien n'a été versé aux familles. Si leur quart était clos, la pointeuse établirait un relevé qui
      nous ruinerait. Vous veillerez à ce qu'elle ne survive pas au remorquage. Bien cordialement.
    title: Le dossier scellé, à en-tête des Forges Halbran
    icon: email-lock
  - text: |
      ### 10. La dernière pause (pause, Scène lente)

      > Le silence revient. Quelqu'un a retrouvé du café. Odile tient le sachet à deux mains, sans boire. « Ils ont
      > été payés, n'est-ce pas ? »

      **Qui le lui dira ?** Accordez un repos, des soins, des aveux. Devant une preuve, Odile donne le code de
      clôture ; sans preuve, il faut un Test (Relationnel, {{ difficultes.difficile.valeur }}). Si on lui ment, elle
      défendra la pointeuse. Faites ensuite exposer le plan à voix haute.

      **S'ils agissent sans attendre,** passez au coup de feu dès leur premier Test.

      ## Acte IV : le dénouement {#hs-acte-4}

      ### 11. Le coup de feu (ronde, Scène rythmée)

      > « En raison d'un surcroît d'activité, la pause est supprimée. Merci de votre engagement. » Les presses
      > accélèrent. Sous vos semelles, le pont devient chaud.

      **Arriveront-ils à temps ?** NT{{ signed(frayeurs.frayeur.cartes) }}. Annoncez que la pile explosera dans
      {{ lettres_f(hs_sursis) }} Scènes, celle-ci comprise. Chacun gagne sa place, par l'ombilical qui fouette ou sous
      les presses : ce sont les Dangers du Site. Réparer la pile, par un Test (Science,
      {{ difficultes.difficile.valeur }}), donne une Scène de plus, une seule fois. **S'ils se terrent,** l'IA égrène
      les degrés.

      ### 12. Le solde de tout compte (appel, Scène rythmée)

      > Le casque blanc se penche. Entre deux consignes passe la voix d'un homme à bout de salive : « Encore une
      > petite heure, les enfants. Après, on rentre. »

      **Qui rentrera ?** NT{{ signed(frayeurs.horreur.cartes) }}. Jouez leur plan, avec un ouvrier sur les talons de
      chaque groupe. En cas d'échec, il reste une Scène pour en essayer un autre. **S'ils s'acharnent sur la
      pointeuse,** son blindage tient, et tout le personnel accourt.
  - text: |
      ### Quatre façons de démissionner {#hs-plans}

      - **Clore le quart.** L'un abaisse le disjoncteur (salle {{ plans.remorqueur.centrale.number }}) : Test
        (Carrure, {{ difficultes.ordinaire.valeur }}). Pendant que tous sont figés, un autre découpe le badge au
        chalumeau, en un Tour : Test (Science, {{ difficultes.ordinaire.valeur }}). Sinon, on l'arrache au
        contremaître : Test (Carrure, {{ avatars.releve_contremaitre.difficulte }}). Une fois le badge sur la
        pointeuse, il faut le code d'Odile ou un Test (Science, {{ difficultes.difficile.valeur }}).
      - **Débrayer.** Un préavis conforme, lu au micro sur un Test (Relationnel, {{ difficultes.ordinaire.valeur }}),
        arrête ouvriers et recrues pour une Scène, une seule fois. Le contremaître reste seul : un Test (Motricité,
        {{ avatars.releve_contremaitre.difficulte }}) l'attire sous une presse, qui épargne le badge.
      - **Décrocher.** Remonter l'allumeur, sortir par la brèche pour découper les grappins, s'arracher à l'épave : un
        Test (Science, {{ difficultes.ordinaire.valeur }}) pour chaque tâche, un ouvrier de plus à bord à chaque
        échec. Attendra-t-on celui qui est sorti ?
      - **Prendre la place.** Un volontaire invoque l'article 22. C'est un [[Sacrifice]], et il se passe de jet.
    new_page: true
  - text: |
      ### Générique {#hs-fins}

      **Le quart est clos.** Les presses se taisent, la pile refroidit. La pointeuse imprime quarante bulletins de
      paie, de quatre-vingt-seize mille heures chacun. Halbran offre le prix de l'épave pour qu'ils se perdent. Faites
      voter.

      **Quelqu'un a pris la place.** Il baisse la cadence, signe les congés, fait libérer les grappins. Chaque année,
      les survivants reçoivent une équerre.

      **Ils ont décroché.** Comptez les places, puis les absents, dont la radio porte jusqu'à l'explosion. Demandez
      qui a pensé à jeter son badge.

      **Personne ne sort.** La proue dérive, avec sa pointeuse. Des années plus tard, un remorqueur ralentit. Le
      couvert est mis.
  - text: |
      ### Pour une soirée courte {#hs-court}

      Pour tenir en {{ film_court }}, résumez la première Scène, puis sautez « Le magasin » et « La dernière pause » :
      l'allumeur attend sur le convoyeur, et Odile pose sa question dès qu'on la rencontre. Le coup de feu tombe alors
      pendant le travail. Ne poussez que les secrets de Salomé et de Diane. Si l'équipage clôt le quart très tôt,
      laissez-le gagner : il lui reste Odile, la prime et le vote.
