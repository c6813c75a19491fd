title: Équipements de base
origin: house
columns:
  role: {label: Rôle, type: ref, table: roles, same_as: roles.id}
  objets: {label: Sur vous}
  arme: {label: Arme, type: ref, table: armes, optional: true}
  tenue: {label: Tenue, type: ref, table: protections, hidden: true}
  protection: {label: Prot., type: integer, value: tenue.protection}
  pack: {label: Pack, type: ref, table: packs}
  reserve: {label: Munitions, type: ref, table: munitions, optional: true, hidden: true}
rows: |
  id           | role         | objets                          | arme        | tenue      | pack       | reserve
  capitaine    | capitaine    | Blouson de cuir, pistolet       | poing       | epais      | passerelle | moyenne
  pilote       | pilote       | Blouson de cuir, clé de navette |             | epais      | sortie     |
  machiniste   | machiniste   | Bleu épais, clé à choc          | contondante | epais      | machines   |
  technicien   | technicien   | Salopette, cloueuse             | clous       | ordinaires | technique  | longue
  medecin      | medecin      | Blouse, scalpel                 | tranchante  | ordinaires | medical    |
  scientifique | scientifique | Blouse, dictaphone              |             | ordinaires | analyse    |
  securite     | securite     | Gilet de protection, pistolet   | impulsions  | gilet      | surete     | maigre
  militaire    | militaire    | Gilet de protection, pistolet   | poing       | gilet      | survie     | moyenne
  foreur       | foreur       | Veste de chantier, couteau      | tranchante  | epais      | forage     |
  cadre        | cadre        | Costume, dossier scellé         |             | ordinaires | passerelle |
  intendant    | intendant    | Tablier, couteau de cuisine     | tranchante  | ordinaires | intendance |
  clandestin   | clandestin   | Parka volée, barre de fer       | contondante | epais      | survie     |
footnote: Tout le monde porte en outre un communicateur, une lampe et un souvenir de chez soi.
checks:
  - require: objets
    message: Aucun Rôle n'embarque les mains vides.
  - require: arme in reserve.concerne if reserve else arme not in (munitions.concerne | sum(start=[]))
    message: Une arme de départ a les munitions que lui donne la table des munitions.
