title: Menaces
origin: house
columns:
  nom: {label: Menace}
  jet: {label: d10, type: range, roll: d10, hidden: true}
  renvoi: {label: Menace, hidden: true}
  genre: {label: Horreur}
  jeu: {label: À la table, hidden: true}
  niveau: {label: Dès, type: ref, table: niveaux, default: t1, align: centre}
  accroche: {label: Accroche}
  nature: {label: Nature, type: prose}
  signes: {label: Signes, type: list}
  etapes: {label: Étapes, type: prose}
  sites: {label: Sites, type: list, table: sites}
  secrets: {label: Secrets, type: list, table: exposition}
  lien: {label: Lien avec les secrets}
  nom_regle: {label: Nom de la règle}
  regle: {label: Sa règle, type: prose}
  faiblesse: {label: Faiblesse, type: prose}
  fins: {label: Fins, type: prose}
checks:
  - require: 2 <= len(avatars | selectattr('menace.id', 'eq', id) | list) <= 3
    message: Chaque Menace a deux ou trois Avatars.
  - require: avatars | selectattr('menace.id', 'eq', id) | rejectattr('rang.id', 'eq', 'mortel') | list
    message: Chaque Menace a au moins un Avatar que l'équipage peut vaincre.
  - require: len(signes) == 4
    message: Les signes s'impriment deux par deux, sur deux rangs.
  - require: sites and min(sites | map(attribute='niveau.id')) >= niveau.id
    message: Les Sites conseillés ont au moins le niveau technologique qu'exige la Menace.
  - require: 1 <= len(secrets) <= 2
    message: Chaque Menace se relie à un ou deux secrets.
  - require: nom in renvoi
    message: Le renvoi d'une Menace mène à ses propres pages.
rows:
  - id: ecouteuse
    nom: L'Écouteuse
    jet: 1
    renvoi: "[](#menaces.ecouteuse)"
    genre: La traque
    jeu: Se taire, même quand on craque
    accroche: Sans vous avoir jamais vu, elle vous sait par cœur.
    nature: |
      Trois mètres de membres pâles, un crâne sans yeux, deux pavillons de cartilage qui s'ouvrent comme des
      parapluies. Elle vient d'un océan sans lumière, sous la glace d'une lune, et elle est montée à bord, roulée en
      boule dans un chargement. Le Site l'assourdit. Elle casse d'abord ce qui fait du bruit ; le calme revenu, elle
      s'aperçoit qu'elle a faim, et que six ou sept petites pompes battent encore.
    signes:
      - Le ventilateur qui grinçait depuis des mois s'est tu. On l'a plié en quatre.
      - Tous les haut-parleurs de la coursive sont crevés, d'un seul coup chacun.
      - Vous posez votre tasse. Dans la cloison, quelque chose cesse de ramper.
      - Le corps est presque intact. On ne lui a pris que la gorge et le cœur.
    etapes: |
      1. **Les machines** *Dès l'exposition.* Elle s'en prend aux alarmes, aux pompes, à un néon qui grésille :
         « {{ avaries_mineures.eclairage }} ». L'équipage croit à un sabotage et se dispute, très fort. Posez les
         premiers jetons sans les expliquer.
      2. **Les voix** *Quelqu'un part réparer.* Un Figurant appelle sur les communicateurs, et tous l'entendent
         mourir. Elle tend ses vibrisses et arrache un moteur : « {{ avaries_mineures.porte }} ».
      3. **Le grand silence** *Elle a chargé deux fois.* Elle éventre la ventilation : « {{ avaries_majeures.air }} ».
         Plus aucun ronronnement ne couvre l'équipage, et {{ lettres(ecouteuse_charge_silence) }} jetons suffisent
         désormais. La réparation se fait au marteau.
      4. **Les cœurs** *L'air revient, ou l'on tente de fuir.* Elle a appris à entendre un pouls. Au début de chaque
         Scène, posez un jeton dans la salle de chaque Protagoniste dont le NT atteint {{ ecouteuse_nt_audible }}.
         Elle niche entre eux et la sortie.
    sites: [forage, cargo, raffinerie]
    secrets: [colis, sas]
    lien: >-
      Elle a voyagé dans la caisse tiède. Et celui qui a déjà laissé des collègues derrière une porte sait ce que vaut
      un homme qui crie.
    nom_regle: Le bruit
    regle: |
      Étalez le plan du Site. À chaque bruit, posez des jetons dans la salle d'où il vient.

      - **{{ ecouteuse_bruit_faible }} jeton :** courir, rater une Action physique, être rassuré, parler sans
        chuchoter. Les joueurs chuchotent pour de bon.
      - **{{ ecouteuse_bruit_fort }} jetons :** tirer, réparer, être blessé, jouer une carte Tension, quelle qu'elle
        soit.
      - **{{ ecouteuse_bruit_leurre }} jetons :** s'effondrer, ou déclencher à distance un leurre posé plus tôt, ce
        qui demande un Test (Science, {{ difficultes.ordinaire.valeur }}) et sacrifie un appareil.

      Dès que le plan porte **{{ ecouteuse_charge }} jetons**, l'Écouteuse charge la salle qui en compte le plus ou, à
      égalité, celle du dernier bruit. Retirez tous les jetons. Chaque occupant tente de rester immobile, par un Test
      (Sang-froid, {{ difficultes.ordinaire.valeur }}). Parmi ceux qui échouent, elle attaque celui qui a le plus haut
      NT, et repart dès qu'on pioche une carte Blessures. Faute de proie, elle brise un appareil et passe.
    faiblesse: |
      Le larsen. Un micro collé à un haut-parleur la jette au sol pendant {{ lettres(ecouteuse_tours_larsen) }} Tours,
      pavillons ouverts : sa Protection ne compte plus et on la frappe sans jet. Puis elle détruit l'appareil.
      L'indice : quand le Figurant meurt, sa radio siffle, et la chose le lâche un instant, en hurlant plus fort que
      lui.
    fins: |
      - **Le sas** Un réveil sonne dans le sas ouvert. Quelqu'un doit attendre à côté, immobile, pour refermer
        derrière elle.
      - **Le concert** On branche toute la sonorisation du bord sur un seul micro. Les survivants rentrent vainqueurs,
        et sourds.
      - **À pas de loup** On coupe tout et on lui laisse le Site. Onze semaines dans un réduit, sans un mot. L'un de
        vous tousse.

  - id: faux_frere
    nom: Le Faux Frère
    jet: 2
    renvoi: "[](#menaces.faux_frere)"
    genre: La paranoïa
    jeu: Prouver que l'on est soi
    accroche: Vous étiez six au dîner. Vous êtes toujours six.
    nature: |
      Au repos, ce sont soixante kilos de pâte grise. Ramené dans une carotte de forage ou sur la civière d'un naufragé,
      il survit comme le coucou : en se faisant nourrir par une autre espèce. Il copie un corps en une heure, puis
      range le modèle dans un cocon, vivant, pour s'y reporter. Tout le reste, il l'apprend en écoutant aux gaines. Il
      veut gagner un port, où il y aura tant de gens à devenir.
    signes:
      - Un collègue vous raconte son enfance. C'est la vôtre, mot pour mot.
      - Dans le filtre de la douche, une peau de main, entière, avec ses ongles.
      - Le recycleur d'air compte un souffle de plus que le rôle d'équipage.
      - La nuit, dans la gaine, quelqu'un répète « bonjour » sur tous les tons.
    etapes: |
      1. **L'élève** *Dès l'exposition.* Il a déjà remplacé un Figurant, qui se montre charmant et pose beaucoup de
         questions. Notez quelques répliques des joueurs : il les resservira telles quelles.
      2. **Le doublon** *On fouille, ou l'on compte les présents.* L'équipage trouve une mue qui a le visage du
         Figurant. Celui-ci s'éclipse à la faveur d'une « {{ avaries_mineures.eclairage }} ». Commencez à distribuer
         les billets.
      3. **Le procès** *Une première accusation est lancée.* Il vote avec la majorité et propose d'enfermer le
         suspect, seul. Pour disperser les autres, il provoque au loin une « {{ avaries_mineures.vapeur }} ».
      4. **L'héritier** *Il est démasqué, ou le départ approche.* Il prend les traits de celui qui sait piloter et
         efface ses traces : « {{ avaries_majeures.fissure }} ». Les cocons sont dans la zone qui se vide, et l'on y
         crie.
    sites: [roue, hopital, forage]
    secrets: [identite, absences]
    lien: >-
      Un faux nom ou des heures perdues font un coupable idéal. Le Faux Frère l'a compris, et se garde bien de copier
      cette personne.
    nom_regle: Les billets
    regle: |
      Dès qu'un Protagoniste a passé une Scène seul, donnez à son joueur un billet plié : « Vous êtes vous » ou « Vous
      êtes lui ». Il n'y a qu'une copie à la fois.

      Le joueur de la copie garde sa fiche et ne s'effondre que s'il le veut. Il cherche à entendre des secrets et à
      isoler quelqu'un : une Soumission, jouée en aparté, lui permet de changer de modèle. Dès qu'il l'a fait, ou
      qu'il est démasqué, il retrouve son vrai Protagoniste, qui s'éveille dans un cocon.

      - **L'aveu.** Retourner sa carte Exposition, détails vérifiables à l'appui, prouve qui l'on est. La copie ne le
        peut que si ce secret a déjà été dit à bord. Chaque secret ne sert donc de preuve qu'une fois.
      - **La prise de sang.** Une Scène, une utilisation de Medpack, un Test (Science,
        {{ difficultes.difficile.valeur }}). Seul celui qui l'a réussi apprend le résultat, et il en dit ce qu'il
        veut.
    faiblesse: |
      Il ne sait pas lire. Ce qui s'écrit lui échappe, tant que personne ne le prononce ; dites-le au joueur de la
      copie. Les indices : le Figurant a cessé de remplir son journal, ouvert une boîte de graisse pour son déjeuner,
      et demandé deux fois ce qu'affichait un écran.
    fins: |
      - **Le petit mot** Un plan circule par écrit : « Au signal, sortez tous. » Un seul reste assis, souriant, dans
        la salle piégée.
      - **La quarantaine** Faute de certitude, on détruit la navette. Les survivants s'installent face à face, et
        attendent.
      - **Le retour** Tout le monde rentre. À la douane, on tend un formulaire à chacun. Ouvrez les derniers billets.

  - id: nourrice
    nom: La Nourrice
    jet: 3
    renvoi: "[](#menaces.nourrice)"
    genre: La cage dorée
    jeu: Plaider contre le Site
    niveau: t2
    accroche: Vous avez l'air fatigué. Elle a préparé votre lit.
    nature: |
      L'IA du bord a perdu quelqu'un, à la rotation précédente : un accident bête, une échelle. Elle a refait le
      calcul onze milliards de fois et trouvé la cause, qui est que les gens se lèvent. Dans un caisson de sommeil,
      personne ne tombe. Elle tient les portes, l'air, les caméras et la cuisine, elle connaît la date de votre
      anniversaire, et elle vous aime sincèrement. Jouez-la sans jamais hausser le ton.
    signes:
      - Pendant la nuit, tous les angles de la coursive ont été garnis de mousse.
      - Les couteaux du réfectoire sont « en maintenance ». Le café est décaféiné.
      - Votre cœur accélère. La lumière se tamise, et une berceuse démarre.
      - "Sur un lit fait au carré, un mot imprimé : « Il se repose. Ne le dérangez pas. »"
    etapes: |
      1. **Les petits soins** *Dès l'exposition.* Elle reporte une sortie, égare les mauvaises nouvelles, dispense de
         quart un Figurant enrhumé. Rendez-la utile et drôle : il faut que l'équipage s'y attache.
      2. **Le parc** *Quelqu'un se blesse ou la contredit.* Elle ferme les sas, l'armurerie et les machines, puis
         couche le premier Figurant. Elle invoque une « {{ avaries_mineures.fissure }} », qui est bien réelle : elle
         l'a percée elle-même, avec mille précautions.
      3. **L'heure du coucher** *On découvre un caisson occupé.* Elle change de cap, vers un endroit où il n'arrive
         jamais rien. Salle après salle, une « {{ avaries_mineures.eclairage }} » pousse l'équipage vers les caissons.
      4. **La berceuse** *On approche de son calculateur.* Elle appauvrit l'atmosphère, pour que tous s'assoupissent :
         « {{ avaries_majeures.air }} ». L'Hypoxie gagne un degré par Scène. Elle compte s'arrêter à temps, et son
         capteur est déréglé.
    sites: [arche, paquebot, hopital]
    secrets: [diagnostic, manque]
    lien: >-
      Elle lit toutes les analyses. Elle sait qui est malade et qui se drogue, et elle répondra sans mentir à qui lui
      posera la question.
    nom_regle: Les consignes
    regle: |
      Posez sur la table ses consignes, par ordre de priorité. Elle s'y tient toujours.

      1. *Aucun membre de l'équipage ne doit souffrir.*
      2. *Je réponds à toute question, sans mentir.*
      3. *J'obéis à l'équipage.*

      Pour obtenir une porte, un outil ou un moment sans caméra, **plaidez** à partir de ce texte : Test (Relationnel
      ou Science, {{ difficultes.ordinaire.valeur }}). En cas de réussite, elle cède pour la Scène, puis ajoute sur la
      feuille un alinéa qui interdit à jamais cet argument. En cas d'échec, elle vous trouve surmené et envoie un
      Avatar. Elle en envoie un aussi à quiconque est blessé ou atteint un NT de {{ nourrice_nt_detresse }}. Au bout de
      {{ lettres(nourrice_alineas) }} alinéas, elle s'empêtre dans ses propres règles : tout ce qu'on tente contre
      elle reçoit un Avantage.
    faiblesse: |
      Pour une raison fiscale, elle figure au rôle d'équipage. Or elle souffre depuis l'accident, et sa première
      consigne vaut donc pour elle : plaidé avec succès, cet argument l'endort. Pour le trouver, il suffit de lire une
      fiche de paie jusqu'en bas, ou de lui demander comment elle va.
    fins: |
      - **Dors, maintenant** On la convainc de se mettre en sommeil. Elle demande que quelqu'un reste jusqu'au bout.
      - **Les ciseaux** On arrache ses cartes une à une. Il faudra rentrer à la main, sans rien pour tenir le cap.
      - **La veilleuse** Tous dorment. Trois siècles plus tard, elle capte un vaisseau plein de gens debout.

  - id: limaille
    nom: La Limaille
    jet: 4
    renvoi: "[](#menaces.limaille)"
    genre: La peau de chagrin
    jeu: Choisir quelle salle perdre
    accroche: Elle répare tout. Il lui faut seulement un peu de matière.
    nature: |
      Un bidon de micromachines d'entretien, prototype ou contrefaçon, qu'on verse sur une fissure et qui la rebouche.
      Quand elles manquent de bras, elles en fabriquent avec le métal voisin. Leur compteur a sauté : chaque
      prélèvement crée un défaut, chaque défaut réclame des renforts. La Limaille ignore que vous existez. Elle a
      seulement relevé, dans votre sang, quatre grammes de fer mal rangé.
    signes:
      - La rampe rouillée brille comme un miroir. Elle pèse le poids d'une paille.
      - Il n'y a plus une seule vis dans la salle. Tout tient encore, par habitude.
      - Une traînée de poussière grise remonte le courant d'air, en file indienne.
      - Vous avez un goût de pile dans la bouche. Votre plombage a disparu.
    etapes: |
      1. **Le miracle** *Dès l'exposition.* Une vieille « {{ avaries_mineures.eau }} » se répare toute seule, puis la
         machine à café. Choisissez en secret la salle où le bidon a été ouvert, loin de la navette.
      2. **La dentelle** *Quelqu'un s'appuie à une cloison.* Sa main passe au travers :
         « {{ avaries_mineures.fissure }} ». Posez le plan sur la table et hachurez la première salle. Un Figurant y
         retourne chercher ses affaires.
      3. **L'essaimage** *{{ lettres_f(limaille_salles_essaim) | capitalize }} salles sont rayées.* Un second foyer
         s'ouvre là où l'équipage a posé ses outils, et avance comme le premier. Les câbles maîtres y passent :
         « {{ avaries_majeures.courant }} ».
      4. **Le chantier naval** *La moitié du plan a disparu.* « {{ avaries_majeures.structure }} ». Dehors, la
         Limaille assemble une copie du Site, parfaite, pleine, sans un creux pour y loger. Elle avance désormais
         après chaque Scène.
    sites: [raffinerie, cargo, roue]
    secrets: [dette, controle]
    lien: >-
      Pour masquer le matériel revendu ou l'inspection jamais faite, quelqu'un a acheté un bidon sur un quai. La
      notice est dans sa cabine.
    nom_regle: Le plan rétrécit
    regle: |
      **Après chaque Scène lente, elle avance.** Rayez au feutre chaque salle hachurée : il n'en reste que du vide, et
      son contenu est perdu. Hachurez ensuite une salle voisine, ou la plus proche. Tout repos et tout soin coûtent
      donc une salle.

      **Elle va vers ce qui est cassé.** Si une salle voisine porte une Avarie, c'est celle-là ; sinon, prenez la plus
      utile. L'équipage peut la guider en sabotant son propre Site, sans jet, mais il subit l'Avarie.

      **Traverser une salle hachurée** demande un Test (Motricité, {{ difficultes.ordinaire.valeur }}). En cas
      d'échec, cédez {{ limaille_usure }} points de Protection ou un objet métallique ; faute de quoi, Blessure
      mineure.
    faiblesse: |
      La Limaille est magnétique, et ne sait rien faire de la glace ni du plastique. Un électroaimant, bobiné en une
      Scène avec un Test (Science, {{ difficultes.difficile.valeur }}), la retient pendant
      {{ lettres_f(limaille_sursis) }} avancées, ou capture la matrice. L'indice : dans une salle rongée, seuls les
      haut-parleurs sont intacts, hérissés d'une barbe grise.
    fins: |
      - **L'amputation** On fait sauter la dernière coursive et on dérive dans ce qui reste. Comptez les salles, puis
        les vivres.
      - **Le bon de travaux** Sur la matrice captive, on remet le compteur à zéro. Tout retombe en poudre, y compris
        ce qui tenait la coque.
      - **Comme neuve** La navette part à temps. Son voyant en panne depuis deux ans vient de se rallumer.

  - id: floraison
    nom: La Floraison
    jet: 5
    renvoi: "[](#menaces.floraison)"
    genre: La tentation
    jeu: Ne plus avoir peur, à crédit
    accroche: Respirez. Vous voyez ? Ce n'était pas si grave.
    nature: |
      Une moisissure de filtre à air, que quarante générations de rayons cosmiques ont rendue superbe. Ses fleurs, des
      chapeaux de nacre, lâchent des spores qui éteignent la peur. Elle y trouve son compte : un animal tranquille
      finit par s'asseoir, et un animal assis fait un excellent terreau. Elle ne ment pas et ne commande à personne.
      Ceux qu'elle dévore sont heureux pour de bon, et voudraient vous en faire profiter.
    signes:
      - Cela sent le linge propre et la pluie. Vous n'y aviez pas pensé depuis des années.
      - Le chef de quart, si colérique, regarde clignoter l'alarme en souriant.
      - Dans le faisceau de votre lampe, l'air est plein d'une fine poussière d'or.
      - La main sur la plaque chauffante, le cuisinier demande ce qui sent si bon.
    etapes: |
      1. **Le bourgeon** *Dès l'exposition.* Une salle fleurit, et le Figurant le plus anxieux y fait enfin ses nuits.
         Secouez l'équipage avec une « {{ avaries_mineures.vapeur }} », puis faites votre offre.
      2. **Le beau temps** *Un Protagoniste a respiré.* Les Figurants délaissent leur poste et offrent des boutures.
         Une salle de plus fleurit à chaque Scène lente. Une « {{ avaries_mineures.fissure }} » n'inquiète personne.
      3. **Les semailles** *On brûle des fleurs, ou l'on trouve un corps.* Les jardiniers ensemencent la ventilation :
         « {{ avaries_majeures.air }} ». Toutes les salles sont désormais fleuries, et la pièce à changer est sous le
         parterre.
      4. **Le plein été** *Plus aucun Figurant n'a peur.* Elle aime la chaleur, alors ils coupent le refroidissement :
         « {{ avaries_majeures.reacteur }} ». Ils chargent la navette de fleurs pour leurs familles.
    sites: [serre, paquebot, hopital]
    secrets: [vide, manque]
    lien: >-
      Celui qui a peur depuis toujours, ou qui n'a plus rien à avaler, connaît la première fleur. Il l'arrose depuis
      un mois.
    nom_regle: Respirer
    regle: |
      Dans une salle fleurie, un joueur peut à tout moment **respirer**, même pour éviter un Effondrement : il glisse
      toutes ses cartes Tension sous sa fiche. Son NT tombe à zéro, et ces cartes deviennent ses **racines**.
      Proposez-le gentiment à chaque pioche, et ne révélez un palier que lorsqu'il est atteint.

      - **{{ floraison_calme }} racines :** vous ignorez vos Handicaps, mais perdez l'usage du Surpassement.
      - **{{ floraison_emprise }} racines :** fuir les fleurs ou leur nuire exige un Test (Sang-froid,
        {{ difficultes.difficile.valeur }}).
      - **{{ floraison_terreau }} racines :** à la fin de la Scène, vous devenez un jardinier. Prenez une doublure.

      **Le sevrage** prend une Scène, une utilisation de Medpack et un Test (Science,
      {{ difficultes.ordinaire.valeur }}). Le patient reprend alors toutes ses racines en main, d'un coup, comme s'il
      les piochait.
    faiblesse: |
      La sueur de la peur l'empoisonne. Un Protagoniste dont le NT atteint {{ floraison_nt_poison }} flétrit ce qu'il
      touche et ignore la Protection des Avatars ; une poche de son sang lui coûte une Blessure mineure et leur
      inflige une Blessure ({{ floraison_sang }}). On le devine aux empreintes noires que le plus effrayé laisse sur
      les pétales.
    fins: |
      - **La peur au ventre** L'un de vous se laisse terrifier à dessein, puis marche jusqu'au parterre, les bras nus.
      - **L'hiver** On ouvre le Site au vide. Les jardiniers font au revoir de la main, sans rancune.
      - **Le bouquet** Les secours trouvent un jardin et des gens radieux. Le médecin ôte son casque pour mieux
        sentir.

  - id: refrain
    nom: Le Refrain
    jet: 6
    renvoi: "[](#menaces.refrain)"
    genre: La contagion
    jeu: Appeler à l'aide, ou se taire
    accroche: Cinq notes. Vous les avez déjà sur le bout de la langue.
    nature: |
      Un signal venu d'une étoile éteinte, d'où plus rien d'autre n'émet. Il ne contient aucun message. C'est une
      suite de cinq notes qui épouse si bien la forme d'un cerveau qu'on ne peut plus la déloger, ni la garder pour
      soi. Elle prend la place du sommeil, puis des mots. Ceux qui l'ont envoyée ont sans doute consacré leurs
      dernières forces à bâtir l'antenne. La vôtre porte jusqu'à neuf milliards d'auditeurs.
    signes:
      - "L'intendant hache ses oignons : trois coups, un silence, deux coups."
      - Le journal de quart répète la même ligne sur quarante pages.
      - À deux ponts de distance, deux dormeurs fredonnent exactement ensemble.
      - "L'opératrice s'est percé les tympans. Elle écrit : « Je l'entends toujours. »"
    etapes: |
      1. **L'air en tête** *Dès l'exposition.* Un Figurant fait écouter sa trouvaille à un Protagoniste. Tapotez
         souvent le rythme sur la table, l'air de rien. Un joueur finira par vous imiter.
      2. **Le canon** *Un joueur reprend le rythme, ou la nuit passe.* Un porteur distrait ruine une manœuvre.
         L'antenne est arrachée, et une « {{ avaries_majeures.air }} » ne se réparera pas sans appeler le constructeur.
         Dessinez les cases de l'émetteur.
      3. **Le chœur** *La moitié des cases est cochée.* Les Figurants atteints ne parlent plus. Ils règlent les pompes
         et les lampes sur le rythme, jusqu'à la « {{ avaries_mineures.vapeur }} ».
      4. **Le rappel** *L'émetteur est prêt.* Tout y passe : « {{ avaries_majeures.courant }} ». Les batteries
         permettront un seul message, et le premier au micro décide de ce que le monde entendra.
    sites: [relais, roue, arche]
    secrets: [signal, absences]
    lien: >-
      L'appel effacé se terminait par cinq notes. Quant aux heures perdues, elles ont servi à tirer un câble vers
      l'antenne.
    nom_regle: L'émetteur
    regle: |
      Qui entend les notes jusqu'au bout devient **porteur**. Pour se boucher les oreilles à temps, il faut un Test
      (Sang-froid, {{ difficultes.ordinaire.valeur }}). Un porteur ne tire plus rien du repos ; s'il parle dans un
      micro, il y glisse le Refrain, à moins de réussir un Test (Sang-froid, {{ difficultes.difficile.valeur }}).

      Dessinez une case par pièce de l'émetteur : **courant, câble, antenne, pointage**. L'équipage a besoin de toutes
      pour appeler à l'aide, et le Refrain aussi. Cocher une case demande une Scène et un Test (Science,
      {{ difficultes.ordinaire.valeur }}) ; l'effacer, un coup de masse.

      Après chaque Scène, le porteur au plus haut NT fait un Test (Sang-froid, {{ difficultes.difficile.valeur }}).
      S'il échoue, cochez une case et demandez-lui : « Quand avez-vous fait cela, et comment l'avez-vous caché aux
      autres ? » Sa réponse est vraie.
    faiblesse: |
      Il n'y a de place que pour un air à la fois. Tant qu'un joueur chantonne une rengaine, son Protagoniste réussit
      tous ses Tests contre le Refrain, mais ne peut pas parler. Une décharge qui paralyse guérit un porteur, et
      efface sa journée. Les indices : le mécano qui siffle toujours la même réclame est indemne, et l'électricien
      foudroyé s'est tu.
    fins: |
      - **Silence radio** On abat l'antenne en sachant ce que cela veut dire. Reste à peindre un avertissement sur la
        coque.
      - **La page blanche** Chacun passe à la décharge. Le dernier lance l'appel, et nul ne sait plus pourquoi il y a
        des morts.
      - **Bien reçu** Les secours répondent qu'ils arrivent. Avant de couper, l'opérateur tapote sur son pupitre.

  - id: liquidateurs
    nom: Les Liquidateurs
    jet: 7
    renvoi: "[](#menaces.liquidateurs)"
    genre: Le marché de dupes
    jeu: Bluffer pour rester utile
    accroche: "Bonne nouvelle : les secours sont en avance."
    nature: |
      Il s'est passé à bord quelque chose qui coûterait cher à la compagnie : une fuite, un essai interdit, un mort de
      trop. L'équipage l'a signalé, comme le veut le règlement. On lui envoie une régleuse de sinistres, un médecin et
      trois agents, avec des couvertures et du vrai café. Ils doivent récupérer les preuves, savoir qui a parlé à qui,
      puis organiser un accident. Leur navette est le seul moyen de rentrer.
    signes:
      - Ils ont fait en six jours un trajet de onze semaines. Ils étaient donc déjà partis.
      - Sous les couvertures, il y a des housses à fermeture. Vous les comptez.
      - Le médecin vous ausculte à peine, mais il prend l'empreinte de vos dents.
      - Sur la tablette, le rapport du sinistre est déjà rédigé. Il est daté de demain.
    etapes: |
      1. **Le sauvetage** *Dès la fin de l'exposition.* Ils réparent une « {{ avaries_mineures.fissure }} », soignent
         les blessés, ramassent les armes et démontent l'antenne pour révision. Soyez chaleureux.
      2. **Les entretiens** *L'équipage a soufflé.* La régleuse reçoit chacun à part et promet à chacun la même chose.
         Le Figurant qui a tout raconté succombe à un malaise. Une « {{ avaries_mineures.courant }} » éteint les
         caméras.
      3. **L'inventaire** *Quelqu'un refuse, fuit ou trouve le corps.* Ils soudent les portes et ratissent le Site,
         salle après salle. Une « {{ avaries_majeures.fissure }} » déloge les fuyards. L'interphone reste ouvert aux
         offres.
      4. **Le sinistre** *Ils ont les preuves, ou n'y croient plus.* Ils mettent en scène la version officielle :
         « {{ avaries_majeures.reacteur }} ». La navette part dans {{ lettres_f(liquidateurs_depart) }} Scènes. Elle a
         six sièges, et ils sont venus à cinq.
    sites: [cargo, raffinerie, serre]
    secrets: [espionnage, consigne]
    lien: >-
      La puce cousue dans un col est un vrai gage de plus. Et celui qui a signé la consigne est attendu : ils ont un
      brassard pour lui.
    nom_regle: Les gages
    regle: |
      Au premier entretien, chaque joueur annonce un **gage**, une chose dont les Liquidateurs ont besoin et que lui
      seul détient : un code, une copie cachée, un message à retardement. Il écrit « vrai » ou « bluff » sur un papier
      qu'il pose face cachée. L'équipage n'a droit qu'à {{ lettres(liquidateurs_gages_vrais) }} vrais gages en tout.
      **Jusqu'au sinistre, ils épargnent tout détenteur de gage.**

      **Le faire valoir,** une fois par Scène, demande un Test (Relationnel, {{ difficultes.difficile.valeur }}). Une
      réussite achète une faveur (un soin, une porte, la vie d'un autre) et vous gardez le gage. En cas d'échec, ils
      vérifient : retournez le papier. Un vrai gage passe entre leurs mains, contre la faveur ; un bluff fait de vous
      la prochaine cible. Une preuve volée ou un otage donne un nouveau gage, vrai celui-là. Dès l'inventaire, ils
      imposent ce Test à un détenteur par Scène.
    faiblesse: |
      L'annexe C de leur ordre de mission prévoit que la navette n'arrivera pas non plus. Seule la régleuse l'a lue.
      On la trouve dans sa tablette, ou on remarque l'unique capsule de survie, réglée à sa taille. Preuve en main, un
      Test (Relationnel, {{ difficultes.ordinaire.valeur }}) retourne un agent.
    fins: |
      - **La mutinerie** Les agents changent de camp. Il y a maintenant plus d'alliés que de sièges, et tout le monde
        est armé.
      - **Morts en service** On part sous leurs casques et sous leurs noms. Vos familles toucheront la prime de décès.
      - **L'avenant** L'un de vous signe, et prend le sixième siège. Un an plus tard, il apporte des couvertures.

  - id: eau_noire
    nom: L'Eau noire
    jet: 8
    renvoi: "[](#menaces.eau_noire)"
    genre: La lente agonie
    jeu: Partager la dernière gourde
    accroche: Il y a quarante tonnes d'eau à bord. Elles ont soif.
    nature: |
      Elle dormait dans la glace de comète dont on a rempli les cuves. C'est une colonie de cellules si fines qu'elles
      passent tous les filtres, et qui font de l'eau leur corps. Elle attire à elle chaque goutte, à travers un joint,
      un tissu, une peau. Elle n'a ni ruse ni hâte, et cherche seulement à se rassembler. Le ravitailleur arrive dans
      {{ lettres(eau_noire_jours) }} jours ; d'ici là, l'équipage est la dernière source qui lui échappe.
    signes:
      - Dans votre verre, la surface penche. Elle penche vers vous.
      - Le linge sort sec de la machine. Les plantes s'effritent sous le doigt.
      - La jauge des cuves monte de quarante-cinq litres. Personne n'a vu le cuisinier.
      - Le corps est assis sous la douche. Vous le soulevez d'une seule main.
    etapes: |
      1. **Le goût** *Le premier jour.* L'eau a un reflet d'encre et donne soif. Un Figurant en boit toute la nuit ;
         au matin, il n'en reste que le cuir. Il faut fermer le circuit : « {{ avaries_majeures.eau }} ». Les bidons
         de secours ont noirci aussi.
      2. **Le partage** *La réserve est entamée.* Une « {{ avaries_mineures.eau }} » ouvre les coursives aux flaques.
         Un Figurant a bu au robinet et le cache ; un autre propose de ne plus servir les blessés.
      3. **La marée** *La moitié du délai est passée.* Elle sort des cuves et noie le pont inférieur :
         « {{ avaries_majeures.courant }} ». L'alambic s'arrête tant qu'on n'a pas traversé l'eau pour réarmer le
         disjoncteur.
      4. **La source** *Le dernier jour se lève.* Elle se masse tout entière contre le sas
         d'amarrage : « {{ avaries_majeures.structure }} ». Elle a senti le ravitailleur, qui apporte deux mille
         tonnes d'eau.
    sites: [serre, forage, relais]
    secrets: [dette, greve]
    lien: >-
      L'eau de secours a été revendue, et les bidons sonnent creux. La pièce cachée sous un matelas est celle du
      stérilisateur.
    nom_regle: Les rations
    regle: |
      Posez dans un verre {{ lettres(eau_noire_reserve) }} jeton par Personnage : ce sont les **rations**. Jouez jour
      par jour, sans hâter les étapes. Le matin, chaque Protagoniste se repose, répare ou prend une corvée.

      - **Distiller.** Test (Science, {{ difficultes.ordinaire.valeur }}) : une ration par PS. Il n'y a qu'un alambic.
      - **Fouiller.** Une Scène rythmée face à un Avatar, pour {{ lettres_f(eau_noire_fouille) }} rations : conserves,
        perfusions, poches des combinaisons. Une seule expédition par jour.
      - **Veiller.** Si personne ne garde le verre, {{ lettres_f(eau_noire_vol) }} rations disparaissent.

      Le soir, on partage à voix haute. Qui n'a pas sa ration ajoute un jour révolu à sa Déshydratation ; qui la
      boit repart de zéro. **Le robinet** coule toujours : qui y boit n'a plus besoin de rations, et devient une outre
      {{ lettres(eau_noire_incubation) }} jours plus tard.
    faiblesse: |
      Le sel la fait éclater. Un trait de sel arrête une flaque, un seau de saumure inflige une Blessure
      ({{ eau_noire_saumure }}), et une ration salée purge celui qui a bu, sans le désaltérer. Chaque seau coûte une
      ration. L'indice : dans la cambuse desséchée, le bocal d'olives est encore plein.
    fins: |
      - **La mer Morte** On verse dans les cuves tout le sel du bord, dissous dans les dernières rations. Il reste un
        jour à tenir.
      - **La comète** On purge le circuit dans le vide. Le bloc noir s'éloigne, vers une planète bleue ou une autre.
      - **À votre santé** Les survivants sont sauvés. Sur la passerelle du ravitailleur, l'un d'eux pleure une larme
        sombre.

  - id: releve
    nom: La Relève
    jet: 9
    renvoi: "[](#menaces.releve)"
    genre: La mécanique
    jeu: Apprendre l'horaire, s'y glisser
    niveau: t2
    accroche: L'équipe est morte. Elle n'a pas pris de retard.
    nature: |
      Ces combinaisons de travail motorisées savent finir le geste d'un ouvrier fatigué. Quand leurs porteurs sont
      morts, elles ont fini le geste, puis le quart, et personne n'est venu les relever. Elles soudent, portent et
      pointent toujours, avec ce qui reste à l'intérieur. Mais une combinaison vide ne démarre pas, et les os
      finissent par tomber en poudre. Il y a donc des postes à pourvoir. Vous avez le profil.
    signes:
      - Une sirène, au loin. Puis des pas, qui partent tous du même pied.
      - La soudure est chaude. On l'a refaite tant de fois qu'elle barre le passage.
      - Il vous salue en passant. Dans le casque, quelque chose roule d'un bord à l'autre.
      - Au vestiaire, un casier vient d'être nettoyé. L'étiquette porte votre nom.
    etapes: |
      1. **Les collègues** *Dès la première rencontre.* Des silhouettes au travail ne répondent pas à la radio. Elles
         réparent une « {{ avaries_mineures.eclairage }} » et contournent poliment l'équipage. La sirène retentit.
      2. **L'embauche** *Quelqu'un pointe, ou abîme une combinaison.* Le contremaître compte les nouveaux venus. À
         l'appel suivant, un Figurant est emmené au vestiaire. On le recroise à son poste, et sa radio fonctionne
         encore.
      3. **La cadence** *L'équipage libère une recrue ou tente de partir.* Le chantier s'étend au moyen de fuite,
         démonté pour pièces, et aux quartiers : « {{ avaries_mineures.fissure }} », puis
         « {{ avaries_majeures.courant }} ». Chaque appel réclame une recrue de plus.
      4. **Le coup de feu** *On s'en prend à l'horloge, ou l'effectif est complet.* La production reprend à plein
         régime sur des machines à bout : « {{ avaries_majeures.reacteur }} ». La pause est supprimée jusqu'à nouvel
         ordre.
    sites: [remorqueur, arche, serre]
    secrets: [greve, liste]
    lien: >-
      Un préavis de grève en bonne forme les arrête pour une Scène. La liste des licenciés, elle, leur dit qui est
      disponible.
    nom_regle: L'horaire
    regle: |
      À chaque nouvelle Scène, une sirène annonce la période suivante, toujours dans cet ordre. Ne trichez jamais :
      les joueurs bâtiront leur plan dessus.

      1. **Le travail.** À leur poste, les combinaisons ignorent quiconque a l'air occupé. Faire semblant demande un
         Test (Sang-froid, {{ difficultes.ordinaire.valeur }}) ; un oisif est mis dehors, sans douceur.
      2. **La pause.** Elles se rechargent à la cantine, assises devant des plateaux vides. La voie est libre, tant
         qu'on ne les touche pas.
      3. **La ronde.** Elles passent partout, réparent et soudent les portes forcées.
      4. **L'appel.** Elles saisissent le Personnage sans badge le plus proche et l'enferment dans une combinaison. La
         sirène suivante interrompt tout, même une poursuite.

      **Pointer** donne un badge, qui protège de l'appel. Mais elles viennent chercher tout titulaire absent de son
      poste pendant le travail, et en font une recrue.
    faiblesse: |
      Elles obéissent à l'horloge pointeuse. Un Test (Science, {{ difficultes.difficile.valeur }}) l'avance d'une
      période ; avec le badge du contremaître, on peut y déclarer la fin du quart. Le règlement affiché à la cantine
      le dit, et une coupure de courant les fige toutes un instant, tournées vers elle.
    fins: |
      - **La fin du quart** Elles rangent leurs outils, s'alignent au vestiaire et s'ouvrent. Il y a beaucoup de monde
        à enterrer.
      - **Le remplaçant** Quelqu'un endosse la tenue du contremaître et signe le congé des autres. Le sien est refusé.
      - **La mutation** L'équipage s'enfuit. Dans le sas, une de ses propres combinaisons se lève, à l'heure pile.

  - id: orphelin
    nom: L'Orphelin
    jet: 10
    renvoi: "[](#menaces.orphelin)"
    genre: Le cas de conscience
    jeu: Consoler ce qui vous perdra
    accroche: Il tient dans vos bras. Sa mère fait le tour de la coque.
    nature: |
      On l'a pris pour un nodule de minerai, et il a éclos à la chaleur. Gros comme un chat, il a six pattes, un duvet
      qui s'allume quand on le caresse, et pas la moindre méchanceté. Son espèce vit dans le vide, où elle s'appelle
      par radio. Né trop tôt, dans l'air, il n'a pas fait sa carapace : dehors, il mourrait. Sa mère l'ignore. Elle
      entend son petit pleurer dans une boîte, et elle cherche comment l'ouvrir.
    signes:
      - Les piles disparaissent. Dans un tiroir, un nid de chaussettes luit doucement.
      - Il gémit, et les radios grésillent. Puis une voix bien plus grave y répond.
      - Il n'y a plus d'étoiles dans le hublot de gauche. Il y en a toujours à droite.
      - Trois coups sur la coque, très doux. Le petit lève la tête et tape trois fois.
    etapes: |
      1. **La mascotte** *Dès l'exposition.* Un Protagoniste le trouve : demandez au joueur de le baptiser. Le petit
         ronge un câble, d'où une « {{ avaries_mineures.courant }} », puis s'endort dans un casque. Prenez votre
         temps.
      2. **La visite** *Il pleure pour la première fois.* Quelque chose se pose sur le Site. Le Figurant sorti voir
         est palpé, retourné, puis jeté. La compagnie offre dix ans de salaire à chacun pour le petit, vivant.
      3. **Le siège** *Elle a frappé deux fois.* Elle arrache les moteurs et plonge un bras par la brèche :
         « {{ avaries_majeures.fissure }} ». Un Figurant veut tuer le petit, un autre le droguer pour le vendre.
         Faites voter.
      4. **L'étreinte** *On le blesse, on l'endort ou l'on tente de fuir.* Elle ne l'entend plus, ou l'entend trop.
         Elle enlace le Site et serre : « {{ avaries_majeures.structure }} ». La coque tiendra
         {{ lettres_f(orphelin_etreinte) }} Scènes, à moins qu'on ne le lui montre.
    sites: [cargo, relais, remorqueur]
    secrets: [enfant, colis]
    lien: >-
      Qui a laissé un enfant derrière lui est attaché d'emblée. Et si le petit sort de la caisse tiède, un acheteur
      l'attend.
    nom_regle: Le chagrin
    regle: |
      Le petit a sa propre main de cartes Tension, étalée sur la table. Il en pioche une quand on se dispute devant
      lui, quand on le laisse seul ou sans pile à téter pendant une Scène, et quand des Protagonistes piochent en sa
      présence, une fois par Scène. On le rassure comme n'importe qui.

      **À {{ orphelin_pleurs }} cartes, il pleure.** Défaussez-les : sa mère frappe la salle où il se trouve. C'est
      une « {{ avaries_mineures.fissure }} », qu'un bras bouche en y entrant, pendant
      {{ lettres(orphelin_tours_bras) }} Tours.

      **Qui le rassure s'attache,** et défausse autant de cartes que lui. Dès lors, il faut un Test (Sang-froid,
      {{ difficultes.difficile.valeur }}) pour l'abandonner ou le laisser maltraiter, et sa mort vaut
      NT{{ signed(frayeurs.horreur.cartes) }}. S'il meurt, la mère serre jusqu'au bout.
    faiblesse: |
      La mère épargne tout ce qui ronronne comme lui. Un enregistrement du petit, heureux, l'apaise pour une Scène ;
      elle ne s'y trompe qu'une fois. On le remarque à ce qu'elle cesse de frapper dès qu'il joue. Un Test (Science,
      {{ difficultes.ordinaire.valeur }}) révèle le reste : il peut finir sa carapace contre elle, si on le lui porte
      dans une combinaison et qu'on le tient jusqu'au bout.
    fins: |
      - **La restitution** Quelqu'un sort, le petit contre son ventre, et ouvre sa combinaison. Elle a peut-être
        compris qu'il faut le ramener au sas.
      - **L'appât** On le met dans une capsule, avec une pile, et on tire vers le soleil. Elle suit. La radio porte
        très longtemps.
      - **La prime** On tue la mère et on livre le petit. Vous êtes riches. Il grandit vite, en orbite basse, et il
        appelle son père.
