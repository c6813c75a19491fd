format: 1
title: Space Horror Stories
language: fr

values:
  nt_effondrement: 8
  difficulte_panique: 2
  malus_mortel: -6
  malus_evolutif_max: -5
  gravite_mineure: 4
