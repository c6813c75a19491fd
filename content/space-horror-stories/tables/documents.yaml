title: Documents à remettre aux joueurs
origin: house
# Les joueurs ne voient jamais les colonnes masquées.
columns:
  titre: {label: Document}
  numero: {label: N°, type: integer, order: rising, align: centre}
  genre: {label: Genre, hidden: true}
  entete: {label: En-tête}
  texte: {label: Texte, type: prose}
  menace: {label: Menace, type: ref, table: menaces, hidden: true}
  film: {label: Scène du Film d'exemple, type: integer, optional: true, hidden: true}
  remise: {label: Où et quand, hidden: true}
checks:
  - require: genre in ['journal', 'terminal', 'lettre', 'affiche']
    message: Un document est un journal, un écran de terminal, une lettre ou une affiche.
  - require: documents.numero == range(1, len(documents) + 1) | list
    message: Les documents sont numérotés à la suite.
  - require: len(documents.menace | unique) == len(menaces)
    message: Chaque Menace a au moins un document.
  - require: not (menaces.nom | select('in', titre ~ entete ~ texte) | list)
    message: Les joueurs lisent le document, qui ne nomme donc aucune Menace.
  - require: not film or (menace.id == 'releve' and film <= hs_scenes)
    message: Un document du Film d'exemple se remet dans l'une de ses Scènes.
rows:
  - id: transcription
    titre: Dernier appel
    numero: 1
    genre: terminal
    menace: ecouteuse
    remise: À la radio, après la mort du premier Figurant.
    entete: Canal de service, transcription
    texte: |
      * 03:12:04 Je suis à la pompe. Elle est pliée en deux.
      * 03:12:31 Attendez. Il y a quelque chose au plafond.
      * 03:12:58 (tout bas) Ça n'a pas d'yeux. Ça m'a frôlé sans me voir.
      * 03:13:40 (tout bas) Surtout, ne répondez pas.
      * 03:13:44 Passerelle : répétez, on vous entend mal.
      * 03:13:45 (choc, cris)
      * 03:13:52 (le micro siffle ; second cri, non humain)
      * 03:13:55 Elle m'a lâché. Elle se tord par terre, elle…
      * 03:14:01 (le sifflement cesse)

  - id: page_arrachee
    titre: Page arrachée
    numero: 2
    genre: journal
    menace: faux_frere
    remise: Sous le matelas du Figurant remplacé.
    entete: Carnet personnel, sans date
    texte: |
      Cette nuit encore, on parlait dans la gaine. J'ai collé l'oreille à la grille. C'était ma voix. Elle répétait ce
      que j'avais dit à table, et recommençait quand le ton n'y était pas.

      J'ai écrit QUI EST LÀ sur une feuille et je l'ai glissée entre les lames. Elle est ressortie au bout d'une heure,
      humide. On y avait recopié mes trois mots, la tête en bas.

      Si demain je vous dis que tout va bien, demandez-moi de vous lire cette page.

  - id: consignes
    titre: Consignes de l'IA
    numero: 3
    genre: terminal
    menace: nourrice
    remise: Dès qu'on demande à l'IA ses consignes.
    entete: Par ordre de priorité
    texte: |
      - Un. Aucun membre de l'équipage ne doit souffrir.
      - Deux. Je réponds à toute question, sans mentir.
      - Trois. J'obéis à l'équipage.
      - Rôle d'équipage : vous tous, et moi.
      - Dernier décès : chute d'une échelle. Il a appelé pendant dix-neuf minutes. Je n'avais pas de bras.
      - Relectures de l'enregistrement : 48 211 907.
      - Relectures de l'enregistrement : 48 211 908.

  - id: notice
    titre: Notice d'emploi
    numero: 4
    genre: affiche
    menace: limaille
    remise: Près du bidon vide, ou dans la cabine de l'acheteur.
    entete: Enduit actif pour coques. Lot d'essai, ne pas vendre
    texte: |
      1. Verser sur la fissure. Le produit prélève alentour le métal dont il a besoin.
      2. Le produit s'arrête quand le compteur du bidon atteint zéro. **Ne jamais laisser le compteur dépasser 999.**
      3. Conserver dans du plastique ou de la glace, loin de tout aimant.
      4. En cas de contact avec une plaie, poser un garrot. Ne pas le desserrer, quoi que dise le blessé.

      *Au crayon :* 1 000 à minuit. 64 000 au réveil. Je ne trouve plus le bidon.

  - id: cahier_serre
    titre: Cahier d'entretien
    numero: 5
    genre: journal
    menace: floraison
    remise: Dans la première salle fleurie.
    entete: À remplir chaque jour
    texte: |
      *Lundi.* Moisissure sur le filtre. Voulu l'arracher, je tremblais trop. Elle a noirci partout où mes mains l'ont
      touchée.

      *Mercredi.* Dormi ici. Neuf heures, sans un rêve. Elle ne noircit plus.

      *Samedi.* Une pousse sous l'ongle du pouce. Aucune douleur. Elle se tourne vers la lampe.

      *Dimanche.* Je ne peux plus me lever, les jambes ont pris. Comme j'ai eu peur, toute ma vie, et pour si peu.
      Venez me voir. Venez tous.

  - id: journal_ecoute
    titre: Journal d'écoute
    numero: 6
    genre: journal
    menace: refrain
    remise: À la radio, dès la deuxième étape.
    entete: Quart de nuit
    texte: |
      *22 h.* Signal faible, hors catalogue. Cinq notes. Je le repasse pour être sûre.

      *1 h.* Casque débranché. Je l'entends encore.

      *3 h.* Pris le courant en changeant un fusible. Dix secondes de silence, les premières. Il en aurait fallu
      davantage.

      *4 h.* Le mécano est passé en sifflant sa rengaine. Il n'a rien. Il faut lui dire de ne pas s'arrêter. Il faut le
      leur dire. À tous. Il faut le leur faire entendre. L'antenne porte loin. Il faut. L'antenne. Cinq notes. Cinq.

  - id: annexe
    titre: Annexe C
    numero: 7
    genre: lettre
    menace: liquidateurs
    remise: Dans la tablette de la régleuse.
    entete: Ordre de mission. Pour la cheffe seulement
    texte: |
      Le sinistre n'aura laissé aucun survivant. Les familles ont été prévenues ce matin.

      Les corps devront porter des brûlures antérieures au décès. Le médecin vous indiquera la dose qui immobilise sans
      endormir.

      Vos trois agents et le médecin en sauront alors autant que l'équipage. La navette se dépressurisera six heures
      après le départ. La capsule est réglée à votre taille.

      N'apprenez pas leurs prénoms. Vous nous avez dit que cela vous avait gênée, la dernière fois.

  - id: cuves
    titre: Niveau des cuves
    numero: 8
    genre: terminal
    menace: eau_noire
    remise: Au recyclage, le premier soir.
    entete: Circuit d'eau, mesure horaire
    texte: |
      * 01:00 Vannes fermées.
      * 02:00 Plus 3 litres. Origine : buanderie.
      * 03:00 Plus 12 litres. Origine : cambuse. Bocaux de saumure intacts.
      * 04:00 Plus 45 litres. Origine : douches.
      * 04:00 Température de l'apport : 37 degrés.
      * 05:00 Niveau stable. Surface inclinée de 20 degrés vers les cabines.
      * 06:00 Pente de 55 degrés.
      * 07:00 Capteur à sec. Niveau inchangé.

  - id: tableau_service
    titre: Tableau de service
    numero: 9
    genre: terminal
    menace: releve
    remise: Sur l'écran de la pointeuse.
    entete: Pointeuse, quart en cours
    texte: |
      - Travail. Pause. Ronde. Appel.
      - Fin du quart : non renseignée.
      - Pour clore, présentez le badge du contremaître.
      - Relevés de paie transmis : 0.
      - Demandes d'ouverture de combinaison : 31 406. Refusées : 31 406.
      - Dernière demande : ce matin.
      - Pouls détectés dans l'équipe : 0.
      - Pouls détectés devant cet écran : veuillez ne pas bouger.

  - id: observations
    titre: Notes d'observation
    numero: 10
    genre: journal
    menace: orphelin
    remise: Sur le Figurant qui a examiné le petit.
    entete: Spécimen vivant, 3 kg
    texte: |
      Il émet sur nos fréquences. Une note quand il a faim, une autre quand on le laisse seul. Quand il joue, une sorte
      de ronronnement, et alors les coups sur la coque s'arrêtent.

      Sa peau devrait être une carapace. Elle durcit un peu quand la grande voix répond. Il lui faudrait le contact, je
      crois, quelques minutes, et de l'air jusque-là.

      J'ai calculé la taille de ce qui répond, d'après la longueur d'onde. J'ai refait le calcul. Je ne vais pas
      l'écrire.

  - id: equipage
    titre: Rôle d'équipage
    numero: 11
    genre: affiche
    menace: releve
    film: 1
    remise: Avant de jouer, pour choisir son Protagoniste.
    entete: Remorqueur Teigne. Six parts
    texte: |
      - **{{ hs_equipage.colette }},** {{ hs_equipage.colette.role }}. {{ hs_equipage.colette.relations }}
      - **{{ hs_equipage.harjit }},** {{ hs_equipage.harjit.role }}. {{ hs_equipage.harjit.relations }}
      - **{{ hs_equipage.salome }},** {{ hs_equipage.salome.role }}. {{ hs_equipage.salome.relations }}
      - **{{ hs_equipage.casper }},** {{ hs_equipage.casper.role }}. {{ hs_equipage.casper.relations }}
      - **{{ hs_equipage.augustin }},** {{ hs_equipage.augustin.role }}. {{ hs_equipage.augustin.relations }}
      - **{{ hs_equipage.diane }},** {{ hs_equipage.diane.role }}. {{ hs_equipage.diane.relations }}

  - id: message
    titre: Message effacé
    numero: 12
    genre: terminal
    menace: releve
    film: 1
    remise: Au joueur de Casper, avec son secret.
    entete: Reçu à 02:47, supprimé à 02:49
    texte: |
      - (voix de femme, très basse)
      - Au vaisseau qui approche. Je vois vos feux.
      - Je suis vivante. Je suis la seule.
      - Vous allez entendre travailler. Vous allez voir de la lumière, et des gens à table.
      - N'accostez pas.
      - J'aurais tant voulu parler à quelqu'un. N'accostez pas.
      - (sirène)
      - Ils se lèvent.

  - id: reglement
    titre: Règlement intérieur
    numero: 13
    genre: affiche
    menace: releve
    film: 2
    remise: Au mur du réfectoire.
    entete: Navire-usine Persévérance
    texte: |
      **Art. 1.** La pointeuse fait foi. Travail, pause, ronde et appel se succèdent.

      **Art. 6.** Toute personne sans badge est réputée candidate.

      **Art. 9.** Le quart prend fin sur présentation du badge du contremaître.

      **Art. 14.** La grève est un droit. Le préavis, signé d'un titulaire de badge, est lu au micro. L'encadrement
      n'est pas concerné.

      **Art. 22.** Le contremaître accorde les congés. Il cède sa place à tout volontaire.

      *Gravé dessous, à la pointe :* ça ne s'ouvre plus

  - id: carnet
    titre: Le carnet d'Odile
    numero: 14
    genre: journal
    menace: releve
    film: 6
    remise: Des mains d'Odile, ou dans sa niche.
    entete: Livre de comptes, écrit dans les marges
    texte: |
      *Jour 3.* Lucien me crie de lui arracher son badge et de clore le quart. J'ai le code. Je n'ose pas
      sortir. C'est moi qui ai laissé la case vide.

      *Jour 4.* Ils m'appellent en passant devant les casiers. Ils savent où je suis. Aucun ne l'a dit à la pointeuse.

      *Jour 6.* Plus personne ne demande à boire. Les pas n'ont pas ralenti.

      *Jour 3 290.* J'ai compté les heures de chacun, nuits majorées. La petite de Myriam doit finir ses études. Tant
      que ça tourne, ils sont payés.

  - id: recu
    titre: Bon de réquisition
    numero: 15
    genre: terminal
    menace: releve
    film: 7
    remise: Laissé à la place de l'allumeur.
    entete: Prélevé à bord du Teigne
    texte: |
      * 1 allumeur de moteur. Rangé au magasin.
      * 6 couchettes. Envoyées à la fonte.
      * 14 photographies. Sans emploi.
      * 1 panneau de coque. Envoyé à la fonte.
      * Reste à prélever :
      * 300 tonnes d'acier.
      * 6 garnitures de combinaison, 430 kg en tout.

  - id: dossier
    titre: Le dossier scellé
    numero: 16
    genre: lettre
    menace: releve
    film: 9
    remise: Quand Diane, ou un autre, brise le sceau.
    entete: Forges Halbran, direction. À ouvrir à bord de l'épave
    texte: |
      Madame,

      Nous avons reçu les appels de la *Persévérance* pendant six jours. Il a été décidé de ne pas y répondre.

      Ses quarante salariés ont été licenciés pour abandon de poste. Rien n'a été versé aux familles. Si leur quart
      était clos, la pointeuse transmettrait un relevé de leurs heures, et l'heure de chaque décès.

      Vous veillerez à ce qu'elle ne survive pas au remorquage. L'équipage du *Teigne* n'a pas à savoir ce qu'il
      trouvera à bord. Nous ne comptons pas sur son retour.
