title: Avatars
origin: house
# `python -m tools.fights` joue ces combats, et vérifie la colonne `victoire`.
columns:
  nom: {label: Avatar}
  menace: {label: Menace, type: ref, table: menaces, order: rising}
  difficulte: {label: Difficulté, type: integer}
  puissance: {label: Puissance, type: integer}
  protection: {label: Protection, type: integer}
  taille: {label: Taille, type: integer}
  sante: {label: Santé, type: integer}
  seuil: {label: Seuil de décès, type: integer, symbols: {–: highest}, default: –}
  assaut: {label: Pour l'attaquer, type: integer, hidden: true, value: "difficulte_attaque(difficulte, taille)"}
  nombre: {label: Nombre, type: integer, default: 1, hidden: true}
  attaque: {label: Attaque, default: contact, hidden: true}
  victoire: {label: Victoires de l'équipage (%), type: interval, hidden: true}
  rang: {label: Rang, type: ref, table: rangs, hidden: true}
  verdict:
    label: Au combat
    value: >-
      rang.nom ~ (' à ' ~ lettres(nombre) if nombre > 1 else '')
      ~ (' (Difficulté ' ~ assaut ~ ' pour l’attaquer)' if assaut > difficulte else '')
  allure: {label: Allure}
checks:
  - require: difficulte in difficultes.valeur
    message: La Difficulté d'un Avatar figure sur l'échelle des Difficultés.
  - require: difficulte <= difficultes.difficile.valeur
    message: Un Protagoniste ordinaire garde une chance d'échapper à tout Avatar.
  - require: (seuil != '–') == (taille < taille_adulte)
    message: Seules les petites Entités ont un Seuil de décès.
  - require: seuil == '–' or gravite_min <= seuil <= gravite_max
    message: Un Seuil de décès est une Gravité que portent les cartes Blessures.
  - require: seuil == '–' or lookup(gravites, seuil).sante <= sante
    message: Un Seuil de décès ne sert que si la Santé ne s'épuise pas avant lui.
  - require: seuil != '–' or sante > max(gravites.sante)
    message: Un Avatar sans Seuil de décès survit à n'importe quelle première Blessure.
  - require: difficulte_reduite(difficulte, min(blessures.handicap)) >= min(difficultes.valeur)
    message: Même le pire Malus laisse un jet à faire contre un Avatar.
  - require: rang.id != 'mortel' or ecart_choc(equipements.securite.arme.distance(PN=pn_forte), protection, taille) < neutralisation.e2.ecart.low
    message: Un seul tir de l'Agent de sécurité ne diminue pas un Avatar mortel pour la Scène.
  - require: rang.victoire.low <= victoire.low and victoire.high <= rang.victoire.high
    message: Les chances de l'équipage sont celles qu'annonce le rang de l'Avatar.
  - require: avatars | selectattr('menace.id', 'eq', menace.id) | selectattr('rang.id', 'eq', 'mortel') | list
    message: Chaque Menace a un Avatar qu'il faut fuir ou piéger.
  - require: menace.id != 'releve' or protection == protections.exoskel.protection
    message: La Relève porte des combinaisons Exoskel, et en a la Protection.
  - require: attaque in ['contact', 'tir', 'dose', 'immobile']
    message: Un Avatar frappe au contact, tire, injecte une dose ou attend qu'on l'approche.
  - require: 0 <= puissance <= armes.grenade.distance(PN=pn_forte) and 0 <= protection <= max(protections.protection)
    message: Aucun Avatar ne frappe plus fort qu'une grenade, ni n'encaisse mieux que la meilleure armure.
  - require: taille >= taille_enfant
    message: La Taille d'un Avatar figure sur l'échelle des Tailles.
rows:
  - id: ecouteuse_adulte
    nom: L'Écouteuse
    menace: ecouteuse
    difficulte: 2
    puissance: 5
    protection: 8
    taille: 1
    sante: 24
    victoire: 5-20
    rang: mortel
    allure: >-
      Elle marche au plafond et s'immobilise entre deux pas. L'obscurité ne la gêne pas. Une alarme qui hurle donne un
      Avantage contre elle.

  - id: ecouteuse_langue
    nom: La langue
    menace: ecouteuse
    difficulte: 2
    puissance: 2
    protection: 0
    taille: -1
    sante: 8
    seuil: 7
    victoire: 95-100
    rang: faible
    allure: >-
      Un ruban de quatre mètres, qu'elle glisse dans les conduits pour tâter les gorges. Une fois la langue tranchée,
      les conduits sont sûrs.

  - id: ecouteuse_vibrisse
    nom: Vibrisse
    menace: ecouteuse
    difficulte: 1
    puissance: 1
    protection: 0
    taille: -1
    sante: 2
    seuil: 2
    attaque: immobile
    victoire: 95-100
    rang: faible
    allure: >-
      Une soie vivante, tendue à hauteur de cheville, que l'on enjambe avec la Motricité. Si on l'effleure ou la
      coupe, posez {{ lettres(ecouteuse_bruit_fort) }} pions.

  - id: faux_frere_copie
    nom: La copie
    menace: faux_frere
    difficulte: 1
    puissance: 2
    protection: 0
    taille: 0
    sante: 10
    victoire: 95-100
    rang: faible
    allure: >-
      Seule avec vous, elle cesse de sourire et vous plaque sur le visage une main qui coule. Entre joueurs, faites
      une Opposition.

  - id: faux_frere_brouillon
    nom: Le brouillon
    menace: faux_frere
    difficulte: 2
    puissance: 6
    protection: 5
    taille: 1
    sante: 28
    victoire: 5-20
    rang: mortel
    allure: >-
      Démasqué, il essaie tous ses visages à la fois et supplie avec toutes leurs voix. Il passe par un trou large
      comme une assiette. Tué sans feu, il se reforme en une Scène.

  - id: faux_frere_cocon
    nom: Cocon
    menace: faux_frere
    difficulte: 1
    puissance: 1
    protection: 2
    taille: 0
    sante: 10
    attaque: immobile
    victoire: 95-100
    rang: faible
    allure: >-
      Une poche tiède, collée derrière une cloison, où l'on devine un visage. Elle se resserre quand on l'entaille. On
      s'en extrait par un Test de Carrure.

  - id: nourrice_berceur
    nom: Le berceur
    menace: nourrice
    difficulte: 2
    puissance: 6
    protection: 12
    taille: 1
    sante: 30
    attaque: dose
    victoire: 5-25
    rang: mortel
    allure: >-
      Un lève-malade aux bras capitonnés. Il vous pique (sa Puissance est celle d'un tranquillisant), puis vous porte
      au caisson. Un cri de douleur l'arrête.

  - id: nourrice_doudou
    nom: Doudou
    menace: nourrice
    difficulte: 1
    puissance: 1
    protection: 0
    taille: -1
    sante: 2
    seuil: 2
    victoire: 95-100
    rang: faible
    allure: >-
      Un robot de ménage emmailloté de mousse, qui vous suit là où il n'y a pas de caméra. Il vole les lames et se
      jette sous vos pieds.

  - id: nourrice_site
    nom: Portes et cloisons
    menace: nourrice
    difficulte: 2
    puissance: 2
    protection: 5
    taille: 1
    sante: 10
    attaque: immobile
    victoire: 40-70
    rang: redoutable
    allure: >-
      Elle les ferme pour vous séparer, même sur un bras. Ces chiffres valent pour une porte à pirater, à défoncer ou
      à franchir de justesse.

  - id: limaille_nappe
    nom: La nappe
    menace: limaille
    difficulte: 1
    puissance: 2
    protection: 0
    taille: -1
    sante: 6
    seuil: 5
    victoire: 95-100
    rang: faible
    allure: >-
      Une poudre luisante qui grimpe aux jambes, corrosive pendant {{ lettres(limaille_tours_nappe) }} Tours. Vaincue
      sans feu ni décharge, elle se reforme à la Scène suivante.

  - id: limaille_ebauche
    nom: L'ébauche
    menace: limaille
    difficulte: 2
    puissance: 5
    protection: 12
    taille: 1
    sante: 20
    victoire: 0-15
    rang: mortel
    allure: >-
      La Limaille a démonté un Figurant et l'a remonté en acier, de mémoire. Il marche vers vous, un outil à la place
      de chaque main.

  - id: limaille_matrice
    nom: La matrice
    menace: limaille
    difficulte: 2
    puissance: 4
    protection: 12
    taille: -1
    sante: 10
    seuil: 7
    victoire: 60-85
    rang: redoutable
    allure: >-
      Le bidon d'origine, monté sur cent pattes d'aiguille, porte le compteur. Si on le détruit, la Limaille en bâtit
      un autre et saute sa prochaine avancée.

  - id: floraison_jardinier
    nom: Jardinier
    menace: floraison
    difficulte: 1
    puissance: 3
    protection: 3
    taille: 0
    sante: 10
    nombre: 3
    victoire: 60-85
    rang: redoutable
    allure: >-
      Un collègue, du duvet blanc au coin des yeux. Il cherche à vous prendre dans ses bras. S'il obtient une
      Soumission, vous respirez les spores.

  - id: floraison_vesse
    nom: Vesse
    menace: floraison
    difficulte: 1
    puissance: 2
    protection: 0
    taille: -1
    sante: 2
    seuil: 1
    attaque: immobile
    victoire: 95-100
    rang: faible
    allure: >-
      Un globe laiteux, mûri dans une armoire électrique. Au moindre choc, il éclate (Zone) et la salle fleurit. Le
      cueillir intact demande un Test de Sang-froid.

  - id: floraison_parterre
    nom: Le parterre
    menace: floraison
    difficulte: 2
    puissance: 4
    protection: 8
    taille: 2
    sante: 30
    attaque: immobile
    victoire: 0-15
    rang: mortel
    allure: >-
      Les premières victimes, fondues en un massif qui respire et vous appelle par votre prénom. Il ne se déplace pas,
      mais enlace qui approche. S'il meurt, tout fane.

  - id: refrain_choriste
    nom: Choriste
    menace: refrain
    difficulte: 1
    puissance: 3
    protection: 0
    taille: 0
    sante: 10
    nombre: 4
    victoire: 60-85
    rang: redoutable
    allure: >-
      Ses lèvres saignent, ses yeux supplient, et il chante toujours. S'il obtient une Soumission, il vous écarte les
      mains des oreilles.

  - id: refrain_soliste
    nom: La soliste
    menace: refrain
    difficulte: 2
    puissance: 6
    protection: 5
    taille: 0
    sante: 18
    victoire: 60-85
    rang: redoutable
    allure: >-
      La première à l'avoir entendu garde l'antenne, en combinaison, une masse au poing. Couper la radio ne suffit
      pas : elle colle son casque au vôtre.

  - id: refrain_pompe
    nom: Machine accordée
    menace: refrain
    difficulte: 2
    puissance: 5
    protection: 12
    taille: 1
    sante: 22
    attaque: immobile
    victoire: 0-15
    rang: mortel
    allure: >-
      Une presse qui martèle les notes dans toute la charpente. Qui dort sur ce pont se réveille porteur. Un Test de
      Science l'arrête ; en cas d'échec, le piston frappe.

  - id: liquidateurs_regleuse
    nom: La régleuse
    menace: liquidateurs
    difficulte: 2
    puissance: 3
    protection: 2
    taille: 0
    sante: 10
    attaque: tir
    victoire: 85-100
    rang: faible
    allure: >-
      Elle connaît le prénom de vos enfants et garde un pistolet dans son cardigan. Elle tient ses promesses à la
      lettre. La navette ne démarre qu'à sa voix.

  - id: liquidateurs_agent
    nom: Agent
    menace: liquidateurs
    difficulte: 2
    puissance: 4
    protection: 5
    taille: 0
    sante: 12
    nombre: 3
    attaque: tir
    victoire: 0-15
    rang: mortel
    allure: >-
      Sa carabine ne perce pas les coques. Il évite de vous regarder en face. Blessé, il se replie et appelle les
      autres.

  - id: liquidateurs_medecin
    nom: Le médecin
    menace: liquidateurs
    difficulte: 1
    puissance: 3
    protection: 0
    taille: 0
    sante: 10
    attaque: dose
    victoire: 95-100
    rang: faible
    allure: >-
      Sa Puissance est celle d'un tranquillisant. Il en est à sa neuvième mission, ne dort plus, et cherche quelqu'un
      à qui raconter les huit autres.

  - id: eau_noire_flaque
    nom: Flaque
    menace: eau_noire
    difficulte: 1
    puissance: 2
    protection: 0
    taille: -1
    sante: 4
    seuil: 4
    victoire: 95-100
    rang: faible
    allure: >-
      Elle remonte les pentes, attend au plafond et dessèche la peau qu'elle touche. Vaincue sans feu, froid ni sel,
      elle se reforme à la Scène suivante.

  - id: eau_noire_outre
    nom: Outre
    menace: eau_noire
    difficulte: 2
    puissance: 5
    protection: 2
    taille: 0
    sante: 24
    victoire: 60-85
    rang: redoutable
    allure: >-
      Un collègue gonflé, luisant, qui clapote et réclame à boire. Tué, il crève et libère une flaque.

  - id: eau_noire_maree
    nom: La marée
    menace: eau_noire
    difficulte: 2
    puissance: 5
    protection: 0
    taille: 2
    sante: 40
    victoire: 0-15
    rang: mortel
    allure: >-
      Un mur d'eau lisse qui avance au pas, avec des corps dedans. Elle se reforme comme une flaque. Une porte étanche
      la retient une Scène.

  - id: releve_ouvrier
    nom: Ouvrier
    menace: releve
    difficulte: 1
    puissance: 4
    protection: 12
    taille: 0
    sante: 10
    nombre: 3
    victoire: 25-50
    rang: redoutable
    allure: >-
      Sa visière est brunie de l'intérieur. Il ne court jamais. Il cherche à vous maîtriser, et ne frappe que ce qui
      gêne le travail.

  - id: releve_contremaitre
    nom: Contremaître
    menace: releve
    difficulte: 2
    puissance: 5
    protection: 12
    taille: 1
    sante: 20
    victoire: 0-15
    rang: mortel
    allure: >-
      Un casque blanc, un badge soudé au plastron. Il parle par consignes enregistrées, mène l'appel et revient
      toujours à l'horloge.

  - id: releve_recrue
    nom: Recrue
    menace: releve
    difficulte: 1
    puissance: 3
    protection: 12
    taille: 0
    sante: 10
    victoire: 85-100
    rang: faible
    allure: >-
      Quelqu'un que vous connaissez, vivant, qui vous crie de vous écarter. Les Blessures sont pour lui. Maîtrisez la
      combinaison, puis ouvrez-la : Test (Science, {{ difficultes.ordinaire.valeur }}).

  - id: orphelin_petit
    nom: Le petit
    menace: orphelin
    difficulte: 1
    puissance: 0
    protection: 0
    taille: -1
    sante: 3
    seuil: 3
    victoire: 95-100
    rang: faible
    allure: >-
      Il imite vos gestes et se cache dans les manches. Sa Difficulté sert à l'attraper quand il a peur. Il vient
      toujours à qui l'a baptisé.

  - id: orphelin_bras
    nom: Un bras
    menace: orphelin
    difficulte: 2
    puissance: 4
    protection: 5
    taille: 1
    sante: 12
    victoire: 25-50
    rang: redoutable
    allure: >-
      Dix mètres de câble vivant, terminés par des doigts très fins. Il tâte les visages un à un et jette contre la
      cloison ceux qu'il ne cherche pas. La mère en a six.

  - id: orphelin_mere
    nom: La mère
    menace: orphelin
    difficulte: 2
    puissance: 7
    protection: 15
    taille: 3
    sante: 30
    victoire: 0-5
    rang: mortel
    allure: >-
      Une colline de roche et de givre. Elle ne frappe de toute sa force que si on lui tire dessus, ou si le petit
      meurt.
