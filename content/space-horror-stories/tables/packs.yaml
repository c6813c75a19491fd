title: Packs
origin: house
columns:
  nom: {label: Pack}
  contenu: {label: Contenu}
  usage: {label: Il permet de}
rows: |
  id         | nom        | contenu                                                           | usage
  analyse    | Analyse    | Microscope de poche, réactifs, flacons étanches, dosimètre.       | Prélever et identifier une substance.
  forage     | Forage     | Casque, masque à poussière, treuil à main, câble, pitons.         | Descendre un puits, déplacer une masse.
  intendance | Intendance | Clés des réserves, rations, bouteille d'alcool, extincteur.       | Nourrir l'équipage, éteindre un départ de feu.
  machines   | Machines   | Outils de machiniste, joints, mousse de colmatage, gants.         | Réparer réacteur, ventilation et recyclage.
  medical    | Médical    | Medpack, gants, masques, couverture de survie.                    | Soigner et stabiliser loin de l'infirmerie.
  passerelle | Passerelle | Passe général, tablette, plans du Site, dossiers du personnel.    | Ouvrir les zones réservées, lire le journal de bord.
  sortie     | Sortie     | Combinaison spatiale (au sas), filin, rustines, balise.           | Travailler dans le vide et en revenir.
  surete     | Sûreté     | Menottes, projecteur, badge de sûreté, moniteur portatif.         | Entraver un suspect, consulter les caméras.
  survie     | Survie     | Gourde, rations, corde, briquet, ruban adhésif, bâtons lumineux.  | Tenir dans une zone coupée de tout.
  technique  | Technique  | Outils de technicien, console, câbles, batterie d'appoint.        | Dépanner un circuit, une porte, un ordinateur.
checks:
  - require: "'armurerie' not in contenu ~ usage"
    message: Aucun pack n'ouvre une armurerie, puisque les plans des Sites n'en ont pas.
