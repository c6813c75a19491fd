title: Créer un Protagoniste
origin: house
review: Les étapes viennent des règles actuelles et des critiques. Leur ordre et leur détail sont les nôtres.
nodes:
  portrait:
    title: Portrait et nom
    text: Un visage, puis un nom lu au dos
    icon: casque
    detail: >-
      Étalez les cartes Portraits et prenez le visage que vous avez envie de suivre jusqu'au bout de la nuit.
      Retournez la carte : choisissez l'un des noms proposés, ou inventez le vôtre, et inscrivez-le sur votre Fiche
      de Protagoniste. Gardez le portrait bien en vue : pour toute la table, c'est vous.
    next: role
  role:
    title: Rôle
    text: Caractéristiques et Expertises de base
    icon: badge-account
    detail: >-
      Choisissez votre métier parmi les Rôles ouverts pour ce Film, de préférence un Rôle que personne n'a pris.
      Recopiez ses Caractéristiques et ses Expertises de base. Un score se lit comme un seuil à atteindre aux dés :
      {{ scores.tres_bon.score }} est très bon, {{ scores.mauvais.score }} est mauvais. Votre Carrure fixe votre Santé
      de départ, de {{ min(scores.sante) }} à {{ max(scores.sante) }}, et votre PN.
    next: expertise
  expertise:
    title: Expertise
    text: "Ajoutez {{ lettres_f(nombre_complementaires) }} Expertise complémentaire"
    icon: science
    detail: >-
      Ajoutez {{ lettres_f(nombre_complementaires) }} Expertise complémentaire, et dites en une phrase d'où elle vous vient :
      un ancien métier, une passion, un séjour en prison. Chaque fois qu'une de vos Expertises s'applique, vous lancez
      {{ des_expertise }} au lieu de {{ des_base }}. Renforcez un point fort ou rattrapez une faiblesse.
    next: secret
  secret:
    title: Secret
    text: "Piochez {{ exposition_pioche }} cartes Exposition, gardez un secret"
    icon: secret
    detail: >-
      Piochez {{ exposition_pioche }} cartes Exposition. Gardez celle dont le secret vous tente, ne la montrez qu'au
      Réalisateur et rendez les autres, face cachée. Ses répliques vous aideront à lancer les premières conversations.
      Avouer un secret soulage le plus souvent, mais peut coûter cher.
    next: relations
  relations:
    title: Relations
    text: Amitié, amour, famille ou hostilité
    icon: relationnel
    detail: >-
      Liez-vous à {{ lettres(nombre_relations) }} autres membres de l'équipage, dont au moins un Protagoniste :
      amitié, amour, famille ou hostilité. Mettez-vous d'accord avec son joueur et inventez un souvenir commun.
      Un lien n'est pas forcément réciproque.
    next: equipement
  equipement:
    title: Équipement
    text: Objets, arme, Protection et pack du Rôle
    icon: toolbox
    tone: good
    detail: >-
      Notez l'Équipement de base de votre Rôle : ce que vous portez, votre arme éventuelle, votre Protection et votre
      pack. Choisissez un souvenir de chez vous. Votre Santé est au maximum, vous n'avez aucune carte Tension : le
      Film peut commencer.
    end: true
grid: |
  portrait    role       expertise
  equipement  relations  secret
