title: La réponse de l'employeur
origin: house
columns:
  jet: {label: d8, type: range, roll: 1d8, align: centre, width: 1/14}
  message: {label: Le message}
  suite: {label: Et dans les faits}
rows: |
  jet | message                                                 | suite
  1   | « Décrivez-le. A-t-il déjà mangé ? »                    | Ils savent ce que c'est. Ils demandent une image prise de près.
  2   | « Nous n'avons aucun Site de ce nom. »                  | Dans une heure, vos badges n'ouvriront plus aucune porte.
  3   | « Le spécimen ne doit subir aucun dommage. »            | Personne n'avait parlé de spécimen. Un Figurant cache les armes.
  4   | « Veuillez prendre l'écouteur. Êtes-vous seul ? »       | On offre une place dans une capsule absente des plans. Une seule.
  5   | « Nous prenons les commandes. Ne bougez plus. »         | Toutes les portes s'ouvrent, et la lumière s'éteint pour une Scène.
  6   | « Votre collègue vient de nous dire que tout va bien. » | Le démenti est parti du bord il y a dix minutes, signé d'un mort.
  7   | « Vos familles ont été prévenues. »                     | Le message a été enregistré avant votre départ.
  8   | « Je n'ai pas le droit. Notez ce code, vite. Pardon. »  | Il ouvre le coffre du capitaine. Au prochain appel, une autre voix répond.
