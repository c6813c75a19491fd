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
  presentation: {label: À bord, type: prose, hidden: true}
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
    presentation: Vous répondez du Site, de la cargaison et de l'équipage. Votre contrat les cite dans cet ordre.
  - id: pilote
    nom: Pilote
    carrure: 8+
    motricite: 6+
    science: 6+
    relationnel: 7+
    sang_froid: 6+
    base: [piloter, guetter, sauter]
    presentation: Personne ne repartira sans vous. Vous savez aussi combien de places compte la navette.
  - id: machiniste
    nom: Machiniste
    carrure: 6+
    motricite: 7+
    science: 5+
    relationnel: 8+
    sang_froid: 7+
    base: [reparer, forcer, sites]
    presentation: Réacteur, pompes, ventilation… Vous connaissez chaque bruit du bord. Celui-ci est nouveau.
  - id: technicien
    nom: Technicien
    carrure: 8+
    motricite: 6+
    science: 5+
    relationnel: 7+
    sang_froid: 7+
    base: [pirater, reparer, faufiler]
    presentation: Portes, caméras et ordinateurs vous obéissent, pourvu que vous rampiez jusqu'au bon boîtier.
  - id: medecin
    nom: Médecin
    carrure: 7+
    motricite: 8+
    science: 5+
    relationnel: 6+
    sang_froid: 7+
    base: [soigner, analyser, rassurer]
    presentation: On vous a engagé pour des entorses et des insomnies. La quarantaine dépend de votre signature.
  - id: scientifique
    nom: Scientifique
    carrure: 8+
    motricite: 7+
    science: 5+
    relationnel: 7+
    sang_froid: 6+
    base: [analyser, pirater, guetter]
    presentation: Vous avez attendu toute votre carrière une découverte pareille. Les autres parlent déjà de la brûler.
  - id: securite
    nom: Agent de sécurité
    carrure: 6+
    motricite: 6+
    science: 8+
    relationnel: 7+
    sang_froid: 6+
    base: [tirer, battre, courir]
    presentation: D'ordinaire, vous séparez des ivrognes. C'est pourtant vous qu'on envoie voir ce qui cogne.
  - id: militaire
    nom: Militaire
    carrure: 6+
    motricite: 6+
    science: 8+
    relationnel: 8+
    sang_froid: 5+
    base: [tirer, battre, endurer]
    presentation: En escorte ou en fin de service, vous savez obéir et viser. Ici, chaque balle finit dans la coque.
  - id: foreur
    nom: Foreur
    carrure: 5+
    motricite: 7+
    science: 7+
    relationnel: 7+
    sang_froid: 7+
    base: [forcer, endurer, sauter]
    presentation: Vous percez la roche et la glace, payé à la tonne. Personne ne demande ce qui dormait dessous.
  - id: cadre
    nom: Cadre
    carrure: 8+
    motricite: 7+
    science: 7+
    relationnel: 5+
    sang_froid: 6+
    base: [convaincre, pirater, courir]
    presentation: Vous représentez l'employeur. Vous seul avez lu les annexes de l'ordre de mission.
  - id: intendant
    nom: Intendant
    carrure: 6+
    motricite: 7+
    science: 8+
    relationnel: 5+
    sang_froid: 7+
    base: [rassurer, sites, endurer]
    presentation: Vous tenez la cuisine, les stocks et le moral. Depuis mardi, il manque une ration par jour.
  - id: clandestin
    nom: Clandestin
    carrure: 7+
    motricite: 5+
    science: 8+
    relationnel: 6+
    sang_froid: 7+
    base: [faufiler, courir, guetter]
    presentation: Aucun registre ne porte votre nom. Vous vivez dans les gaines, et vous pensiez y être seul.
