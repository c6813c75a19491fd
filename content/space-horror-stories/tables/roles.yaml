title: Rôles
origin: house
columns:
  nom: {label: Rôle}
  carrure: {label: Car., type: threshold}
  motricite: {label: Mot., type: threshold}
  science: {label: Sci., type: threshold}
  relationnel: {label: Rel., type: threshold}
  sang_froid: {label: S.-f., type: threshold}
  base: {label: Expertises de base, type: list, table: expertises}
  resume: {label: À bord, hidden: true}
  presentation: {label: Présentation, type: prose, hidden: true}
  # Le reste du bloc d'un Rôle vient des autres tables.
  sante: {label: Santé, type: integer, hidden: true, value: sante_depart(carrure)}
  pn: {label: PN, type: integer, hidden: true, value: puissance_naturelle(carrure)}
  protection: {label: Protection, type: integer, hidden: true, value: "equipements[id].protection"}
  objets: {label: Sur vous, hidden: true, value: "equipements[id].objets"}
  arme: {label: Arme, hidden: true, value: "arme_en_bref(equipements[id].arme, pn, equipements[id].reserve)"}
  pack: {label: Pack, hidden: true, value: "equipements[id].pack.nom"}
  contenu: {label: Contenu du pack, hidden: true, value: "equipements[id].pack.contenu"}
footnote: Dans l'ordre, Carrure, Motricité, Science, Relationnel et Sang-froid. Plus le score est bas, meilleur il est.
checks:
  - require: carrure + motricite + science + relationnel + sang_froid == somme_caracteristiques
    message: Tous les Rôles ont la même somme de Caractéristiques.
  - require: min(carrure, motricite, science, relationnel, sang_froid) >= min(scores.score) and max(carrure, motricite, science, relationnel, sang_froid) <= max(scores.score)
    message: Chaque Caractéristique figure sur l'échelle des scores.
  - require: len(base) == len((roles | first).base)
    message: Tous les Rôles ont le même nombre d'Expertises de base.
  - require: len(base | unique) == len(base)
    message: Un Rôle n'a pas deux fois la même Expertise.
rows:
  - id: capitaine
    nom: Capitaine
    carrure: 7+
    motricite: 8+
    science: 7+
    relationnel: 5+
    sang_froid: 6+
    base: [convaincre, rassurer, sites]
    resume: Commande le Site, tranche les disputes et ouvre les zones réservées.
    presentation: >-
      Quand l'alarme sonne, tous les visages se tournent vers vous. Vous connaissez le nom de leurs enfants, vous avez
      promis de les ramener. Cette nuit, il faudra désigner celui qui descend voir, et le faire d'une voix qui ne
      tremble pas.
  - id: pilote
    nom: Pilote
    carrure: 8+
    motricite: 6+
    science: 6+
    relationnel: 7+
    sang_froid: 6+
    base: [piloter, guetter, sauter]
    resume: Manœuvre le vaisseau ou la navette, et sort dans le vide.
    presentation: >-
      Combien d'heures avez-vous passées seul devant la verrière, à regarder le noir ? Assez pour savoir qu'il n'y a
      rien dehors, rien sur des millions de kilomètres. Alors d'où vient cet écho qui suit le vaisseau depuis deux
      jours ?
  - id: machiniste
    nom: Machiniste
    carrure: 6+
    motricite: 7+
    science: 5+
    relationnel: 8+
    sang_froid: 7+
    base: [reparer, forcer, sites]
    resume: Entretient le réacteur, la ventilation et le recyclage.
    presentation: >-
      Vous dormez contre la cloison des machines, une main à plat sur le métal. Le réacteur, les pompes, la
      ventilation : vous les sentez battre jusque dans vos rêves, et le moindre raté vous jette dans les coursives
      avant même l'alarme.
  - id: technicien
    nom: Technicien
    carrure: 8+
    motricite: 6+
    science: 5+
    relationnel: 7+
    sang_froid: 7+
    base: [pirater, reparer, faufiler]
    resume: Dépanne et pirate les portes, les caméras et les ordinateurs.
    presentation: >-
      Les pannes se cachent au fond des gaines, et vous êtes le seul assez mince pour aller les y chercher. Quarante
      mètres à plat ventre, la lampe entre les dents, sans la place de vous retourner ni de voir ce qui touche votre
      cheville.
  - id: medecin
    nom: Médecin
    carrure: 7+
    motricite: 8+
    science: 5+
    relationnel: 6+
    sang_froid: 7+
    base: [soigner, analyser, rassurer]
    resume: Soigne les blessés, analyse les symptômes et décide des quarantaines.
    presentation: >-
      « Ça va aller. » Vous l'avez dit à des brûlés, à des amputés, à un homme qui n'avait plus de mâchoire. Vous avez
      un seul lit, quelques poches de sang, et le pouvoir d'enfermer un ami derrière la vitre de la quarantaine.
  - id: scientifique
    nom: Scientifique
    carrure: 8+
    motricite: 7+
    science: 5+
    relationnel: 7+
    sang_froid: 6+
    base: [analyser, pirater, guetter]
    resume: Étudie les échantillons et les relevés pour comprendre la Menace.
    presentation: >-
      Tout ce qui vit obéit à des lois. Cela mange, cela grandit, cela se reproduit, donc cela peut se comprendre.
      Vous vous le répétez en approchant le visage du bocal, pendant que les autres reculent vers la porte.
  - id: securite
    nom: Agent de sécurité
    carrure: 6+
    motricite: 6+
    science: 8+
    relationnel: 7+
    sang_froid: 6+
    base: [tirer, battre, courir]
    resume: Fait les rondes, surveille les caméras et maîtrise les forcenés.
    presentation: >-
      Vous faites votre ronde pendant que l'équipage dort. Trente-deux portes, toujours dans le même ordre, et le
      bruit de vos pas pour toute compagnie. Si quelque chose entre à bord, vous serez le premier à le rencontrer.
  - id: militaire
    nom: Militaire
    carrure: 6+
    motricite: 6+
    science: 8+
    relationnel: 8+
    sang_froid: 5+
    base: [tirer, battre, endurer]
    resume: Escorte une cargaison ou rentre du front. Sait tirer et encaisser.
    presentation: >-
      Vous êtes revenu seul de votre dernière affectation, et vous n'en parlez pas. Vous mangez le dos au mur. Vous
      comptez les issues. Depuis quelques jours, vous avez recommencé à dormir avec vos bottes.
  - id: foreur
    nom: Foreur
    carrure: 5+
    motricite: 7+
    science: 7+
    relationnel: 7+
    sang_froid: 7+
    base: [forcer, endurer, sauter]
    resume: Perce la roche et la glace, force les portes et déplace les charges.
    presentation: >-
      On vous descend au bout d'un câble dans des puits où la lumière n'est jamais entrée. Vous avez survécu à deux
      éboulements en creusant à mains nues. Depuis, vous collez l'oreille à la roche avant de percer.
  - id: cadre
    nom: Cadre
    carrure: 8+
    motricite: 7+
    science: 7+
    relationnel: 5+
    sang_froid: 6+
    base: [convaincre, pirater, courir]
    resume: Représente l'employeur, négocie et connaît le vrai but du voyage.
    presentation: >-
      Les conversations s'arrêtent quand vous entrez au réfectoire. Vous parlez au nom de l'employeur, vous gardez
      dans votre cabine un dossier à n'ouvrir qu'en cas d'incident, et vous commencez à vous demander pourquoi on vous
      a choisi pour ce voyage.
  - id: intendant
    nom: Intendant
    carrure: 6+
    motricite: 7+
    science: 8+
    relationnel: 5+
    sang_froid: 7+
    base: [rassurer, sites, endurer]
    resume: Tient la cuisine et les réserves, et réconforte l'équipage.
    presentation: >-
      C'est dans votre cuisine qu'on vient pleurer, à l'heure où les coursives passent en veilleuse. Vous savez qui ne
      mange plus, qui boit, qui a peur. Vous laissez toujours une lampe allumée et une assiette pour celui qui manque.
  - id: clandestin
    nom: Clandestin
    carrure: 7+
    motricite: 5+
    science: 8+
    relationnel: 6+
    sang_froid: 7+
    base: [faufiler, courir, guetter]
    resume: Vit caché à bord, se faufile partout et voit sans être vu.
    presentation: >-
      Aucun registre ne porte votre nom. Vous vivez entre deux cloisons, de restes et d'eau de condensation, et vous
      connaissez l'équipage par ses voix. Pour l'avertir de ce que vous avez vu, il faudra sortir à la lumière.
