title: Armes
origin: outdated
review: >-
  L'auteur ne donne pas le niveau technologique des armes : ceux de la colonne masquée sont les nôtres. La décharge du
  fusil paralysant et la dose du fusil hypodermique sont déduites de leurs noms.
columns:
  nom: {label: Arme}
  contact: {label: Contact, type: formula, variables: [PN], symbols: {–: none}, align: centre}
  distance: {label: Distance, type: formula, variables: [PN], symbols: {–: none}, align: centre}
  portee: {label: Portée max., type: ref, table: portees, align: centre}
  attribut: {label: Attribut, align: centre}
  niveau: {label: Niveau, type: ref, table: niveaux, hidden: true}
  effet: {label: Effet, hidden: true}
rows: |
  id                  | nom                               | contact | distance | portee | attribut | niveau | effet
  contondante         | Arme contondante                  | PN + 1  | PN + 1   | c      | –        | t1     | Blessure
  tranchante          | Arme perforante ou tranchante     | PN + 2  | PN + 1   | c      | –        | t1     | Blessure
  laser               | Outil à tranchant laser           | 4       | 4        | c      | –        | t2     | Blessure
  grand_laser         | Grand outil à tranchant laser     | 5       | 5        | c      | –        | t2     | Blessure
  chalumeau           | Chalumeau                         | 3       | –        | r      | –        | t1     | Blessure
  clous               | Pistolet à clous                  | 3       | 2        | c      | –        | t1     | Blessure
  poing               | Arme à feu de poing               | 3       | 3        | m      | –        | t1     | Blessure
  mitrailleuse_legere | Mitrailleuse légère               | PN + 1  | 3        | m      | Salve    | t1     | Blessure
  impulsions          | Pistolet à impulsions électriques | 3       | 3        | c      | –        | t1     | décharge
  hypodermique        | Fusil hypodermique                | PN + 1  | 3        | l      | –        | t1     | dose
  revolver            | Pistolet ou revolver puissant     | 5       | 5        | m      | –        | t1     | Blessure
  pompe               | Fusil à pompe                     | PN + 1  | 6        | m      | –        | t1     | Blessure
  assaut              | Fusil d'assaut                    | PN + 1  | 5        | l      | Salve    | t1     | Blessure
  fusil_impulsions    | Fusil à impulsions                | PN + 1  | 4        | l      | –        | t2     | Blessure
  lance_flammes       | Lance-flammes                     | PN + 1  | 5        | c      | Salve    | t1     | Blessure
  machine             | Machine-outil                     | 5       | –        | r      | –        | t1     | Blessure
  pistolet_gauss      | Pistolet Gauss                    | 6       | 6        | c      | –        | t2     | Blessure
  paralysant          | Fusil paralysant                  | PN + 1  | 5        | l      | –        | t3     | décharge
  grenade             | Grenade                           | –       | 7        | l      | Zone     | t1     | Blessure
  mitrailleuse_lourde | Mitrailleuse lourde               | PN + 1  | 6        | l      | Salve    | t1     | Blessure
  fusil_gauss         | Fusil Gauss                       | PN + 1  | 8        | l      | –        | t2     | Blessure
  mitrailleuse_gauss  | Mitrailleuse Gauss                | PN + 1  | 7        | l      | Salve    | t3     | Blessure
  explosif            | Gros explosif                     | –       | 9        | c      | Zone     | t1     | Blessure
  rayon               | Arme à rayon                      | PN + 1  | 9        | l      | Salve    | t3     | Blessure
checks:
  - require: (distance == '–') == (portee.id == 'r')
    message: Une arme a la Portée R si et seulement si elle n'a pas de Puissance à distance.
  - require: attribut in ['–', 'Salve', 'Zone']
    message: Les règles ne connaissent que les attributs Salve et Zone.
  - require: effet in ['Blessure', 'décharge', 'dose'] and (effet == 'décharge') == ('électrique' in nom or 'paralysant' in nom)
    message: Seule une arme dite électrique ou paralysante inflige une décharge. Le fusil à impulsions blesse.
  - require: id in (munitions.concerne | sum(start=[]))
    message: Toute arme a sa réserve de munitions ou d'énergie.
    waive:
      - {rows: [contondante, tranchante], reason: Une barre ou une lame ne s'épuise pas.}
      - {rows: [machine], reason: Une machine-outil se branche sur le Site.}
  - require: niveau.id == 't1' or id not in (equipements.arme | select | map(attribute='id') | list)
    message: Une arme de départ existe à tous les niveaux technologiques.
