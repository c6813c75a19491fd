title: Figurants de passage
origin: house
columns:
  jet: {label: d8, type: range, roll: 1d8, align: centre, width: 1/14}
  maniere: {label: Sa manière}
  desir: {label: Ce qu'il veut}
  peur: {label: Quand il a peur}
rows: |
  jet | maniere                                 | desir                                           | peur
  1   | Se place toujours face à la porte.      | Enregistrer un message pour son fils.           | Obéit au dernier qui a parlé, même par radio.
  2   | Se ronge les ongles jusqu'au sang.      | Récupérer une lettre dans le casier d'un mort.  | Ôte ses bottes et part sans un bruit.
  3   | Note tout au feutre sur son avant-bras. | Un aveu signé : rien n'est de sa faute.         | Se dit blessé pour qu'on le porte.
  4   | Chuchote depuis une décompression.      | Nourrir le clandestin qu'il cache à bord.       | Vous prend votre lampe, en s'excusant.
  5   | Compte les présents à mi-voix.          | Retourner chercher un ami, qu'il sait mort.     | Enfile la seule combinaison intacte.
  6   | Frappe avant d'ouvrir, même un placard. | Qu'on lui promette de ne pas le laisser vivant. | Dénonce quelqu'un, et tombe juste.
  7   | Porte la veste de son prédécesseur.     | Qu'on regarde ce qu'il a dans le dos.           | Reprend sa tournée, porte après porte.
  8   | S'interrompt pour écouter.              | Ne plus jamais dormir seul dans sa cabine.      | Appelle à l'aide, de toutes ses forces.
