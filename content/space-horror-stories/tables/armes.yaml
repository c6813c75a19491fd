title: Armes
origin: outdated
columns:
  nom: {label: Arme}
  contact: {label: Contact, type: formula, variables: [PN], symbols: {–: none}, align: centre}
  distance: {label: Distance, type: formula, variables: [PN], symbols: {–: none}, align: centre}
  portee: {label: Portée max., type: ref, table: portees, align: centre}
  attribut: {label: Attribut, align: centre}
rows: |
  id                  | nom                               | contact | distance | portee | attribut
  contondante         | Arme contondante                  | PN + 1  | PN + 1   | c      | –
  tranchante          | Arme perforante ou tranchante     | PN + 2  | PN + 1   | c      | –
  laser               | Outil à tranchant laser           | 4       | 4        | c      | –
  grand_laser         | Grand outil à tranchant laser     | 5       | 5        | c      | –
  chalumeau           | Chalumeau                         | 3       | –        | r      | –
  clous               | Pistolet à clous                  | 3       | 2        | c      | –
  poing               | Arme à feu de poing               | 3       | 3        | m      | –
  mitrailleuse_legere | Mitrailleuse légère               | PN + 1  | 3        | m      | Salve
  impulsions          | Pistolet à impulsions électriques | 3       | 3        | c      | –
  hypodermique        | Fusil hypodermique                | PN + 1  | 3        | l      | –
  revolver            | Pistolet ou revolver puissant     | 5       | 5        | m      | –
  pompe               | Fusil à pompe                     | PN + 1  | 6        | m      | –
  assaut              | Fusil d'assaut                    | PN + 1  | 5        | l      | Salve
  fusil_impulsions    | Fusil à impulsions                | PN + 1  | 4        | l      | –
  lance_flammes       | Lance-flammes                     | PN + 1  | 5        | c      | Salve
  machine             | Machine-outil                     | 5       | –        | r      | –
  pistolet_gauss      | Pistolet Gauss                    | 6       | 6        | c      | –
  paralysant          | Fusil paralysant                  | PN + 1  | 5        | l      | –
  grenade             | Grenade                           | –       | 7        | l      | Zone
  mitrailleuse_lourde | Mitrailleuse lourde               | PN + 1  | 6        | l      | Salve
  fusil_gauss         | Fusil Gauss                       | PN + 1  | 8        | l      | –
  mitrailleuse_gauss  | Mitrailleuse Gauss                | PN + 1  | 7        | l      | Salve
  explosif            | Gros explosif                     | –       | 9        | c      | Zone
  rayon               | Arme à rayon                      | PN + 1  | 9        | l      | Salve
checks:
  - require: (distance == '–') == (portee.id == 'r')
    message: Une arme a la Portée R si et seulement si elle n'a pas de Puissance à distance.
  - require: attribut in ['–', 'Salve', 'Zone']
    message: Les règles ne connaissent que les attributs Salve et Zone.
  - require: id in (munitions.concerne | sum(start=[]))
    message: Toute arme a sa réserve de munitions ou d'énergie.
    waive:
      - {rows: [contondante, tranchante], reason: Une barre ou une lame ne s'épuise pas.}
      - {rows: [machine], reason: Une machine-outil se branche sur le Site.}
