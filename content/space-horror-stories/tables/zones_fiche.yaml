title: La Fiche de Protagoniste, de haut en bas
origin: house
columns:
  zone: {label: Zone}
  contenu: {label: Au début du Film}
  renvoi: {label: Voir}
rows: |
  zone             | contenu                             | renvoi
  Portrait et Nom  | Votre carte, un nom lu à son dos.   | [](#visage)
  Rôle             | Votre métier à bord.                | [](#choisir-role)
  Expertises       | Celles du Rôle, puis la vôtre.      | [](#completer)
  Caractéristiques | Les scores du Rôle.                 | [](#lire-caracteristiques)
  Santé et PN      | Selon votre Carrure.                | [](#jauges)
  NT               | Rien : votre main est vide.         | [](#monter)
  Protection       | Celle de votre tenue.               | [](#encaisser)
  Air              | Rien, sauf en combinaison.          | [](#sortir)
  Équipement       | Vos objets, votre arme, votre pack. | [](#paquetage)
  Atteintes        | Rien, pour l'instant.               | [](#atteintes)
  Relations        | Un nom et un lien par relation.     | [](#liens)
  Secret           | Un mot que vous seul comprenez.     | [](#secret)
