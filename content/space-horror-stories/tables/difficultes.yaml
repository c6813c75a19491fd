title: Choisir une Difficulté
origin: house
columns:
  valeur: {label: Difficulté, type: integer, order: rising}
  nom: {label: L'Action est}
  cas: {label: Par exemple}
rows: |
  id         | valeur | nom                       | cas
  ordinaire  | 1      | Ordinaire                 | Relancer un terminal, sauter d'une passerelle.
  difficile  | 2      | Difficile                 | Forcer un sas grippé, calmer un homme armé.
  extreme    | 3      | Extrême                   | Arrimer une navette qui part en vrille.
  desesperee | 4      | Impossible sans Avantages | Étouffer à la main un réacteur emballé.
checks:
  - require: valeur >= 1 and (valeur > nombre_des * ps_par_de) == (id == 'desesperee')
    message: Une Difficulté demande au moins un PS, et seule la dernière dépasse ce que donnent les dés sans Avantage.
