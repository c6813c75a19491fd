title: L'équipage
origin: house
columns:
  nom: {label: Nom}
  prenom: {label: Qui, hidden: true}
  role: {label: Rôle, type: ref, table: roles}
  visage: {label: Portrait, type: ref, table: portraits}
  expertise: {label: Expertise en plus, type: ref, table: complementaires}
  proches: {label: Proches, type: list, table: hs_equipage, hidden: true}
  relations: {label: Relations}
  secret: {label: Secret, type: ref, table: exposition, width: 1/6}
  usage: {label: Dans le Film}
checks:
  - require: nom in visage.names and prenom in nom
    message: Chaque nom figure au dos de son portrait.
  - require: >-
      len(proches) == nombre_relations and id not in (proches | map(attribute='id') | list)
      and len(proches | map(attribute='prenom') | select('in', relations) | list) == nombre_relations
    message: Chacun a le nombre de relations que demande la création, et son texte les nomme.
  - require: len(hs_equipage) == sites.remorqueur.places
    message: L'équipage occupe toutes les places du Teigne, et il n'en reste pas pour Odile.
  - require: >-
      len(hs_equipage.role | map(attribute='id') | unique | list) == len(hs_equipage)
      and len(hs_equipage.visage | map(attribute='id') | unique | list) == len(hs_equipage)
      and len(hs_equipage.secret | map(attribute='id') | unique | list) == len(hs_equipage)
    message: Aucun Rôle, portrait ou secret ne sert deux fois.
  - require: >-
      'Odile Ramassamy' in portraits.p20.names and 'p20' not in (hs_equipage.visage | map(attribute='id') | list)
    message: La survivante a son propre portrait, qui porte son nom.
rows:
  - id: colette
    nom: Colette Aubrun
    prenom: Colette
    role: capitaine
    visage: p12
    expertise: mentir
    proches: [augustin, diane]
    relations: Aime Augustin depuis vingt ans. Déteste avoir besoin de Diane.
    secret: dette
    usage: >-
      Elle a vendu la moitié des batteries : en cas de coupure, le Teigne n'a que {{ heures_batteries // 2 }} h de
      courant. Sans la prise, elle est perdue.
  - id: harjit
    nom: Harjit Dhaliwal
    prenom: Harjit
    role: pilote
    visage: p13
    expertise: cacher
    proches: [casper, salome]
    relations: Ami de Casper, qu'il couve. Ne parle plus à Salomé.
    secret: vide
    usage: >-
      Son carnet de vol le désigne pour ouvrir les grappins et franchir la cassure. Chaque sortie lui vaut
      NT{{ signed(frayeurs.inquietude.cartes) }}.
  - id: salome
    nom: Salomé Quispe
    prenom: Salomé
    role: machiniste
    visage: p09
    expertise: bricoler
    proches: [augustin, diane]
    relations: Élevée par Augustin, son oncle. Se méfie de Diane.
    secret: greve
    usage: >-
      La pièce qu'elle cache est l'allumeur : une fois coupés, les moteurs ne repartiront pas. Elle sait rédiger un
      préavis.
  - id: casper
    nom: Casper Veldkamp
    prenom: Casper
    role: technicien
    visage: p06
    expertise: apesanteur
    proches: [salome, colette]
    relations: Aime Salomé, et tous le savent. Doit tout à Colette.
    secret: signal
    usage: >-
      Il a effacé l'appel d'Odile (document {{ documents.message.numero }}), car une survivante annule la prise.
  - id: augustin
    nom: Augustin Mabiala
    prenom: Augustin
    role: foreur
    visage: p23
    expertise: porter
    proches: [salome, harjit]
    relations: Veut un autre métier pour Salomé. Vieil ami de Harjit.
    secret: diagnostic
    usage: >-
      La pointeuse l'ausculte et annonce tout haut : « Durée d'usage : quatre mois. » Il sera tenté de se sacrifier, par
      l'article 22 du règlement.
  - id: diane
    nom: Diane Rochebrune
    prenom: Diane
    role: cadre
    visage: p22
    expertise: percer
    proches: [harjit, colette]
    relations: Envoyée par Halbran, qui finance. Amie de Harjit, méprise Colette.
    secret: liste
    usage: >-
      La pointeuse copie sa tablette, et lira sa liste à l'appel : demandez les noms. Elle ignore ce que contient son
      dossier scellé.
