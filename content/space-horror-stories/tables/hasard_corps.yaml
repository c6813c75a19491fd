title: L'état d'un corps
origin: house
columns:
  jet: {label: d8, type: range, roll: 1d8, align: centre, width: 1/14}
  etat: {label: On le trouve}
  examen: {label: L'examen révèle}
rows: |
  jet | etat                              | examen
  1   | Bordé dans sa couchette.          | Il est mort ailleurs. Une traînée y mène.
  2   | Enfermé dans un casier.           | Il a avalé la clé de sa propre cabine.
  3   | Casque fermé, réserve pleine.     | Il a coupé l'air pour ne pas faire de bruit.
  4   | Recousu, à points réguliers.      | Il pèse quatre kilos de plus qu'hier.
  5   | La main crispée sur une manette.  | Si elle lâche, la porte d'en face s'ouvre.
  6   | Assis à son poste, radio allumée. | Il était déjà mort quand il vous a répondu.
  7   | Lacéré de la gorge au ventre.     | Les plaies sont venues après la balle.
  8   | Froid, sous un drap, étiqueté.    | Un pouls, très lent. Il a tout entendu.
checks:
  - require: "'armurerie' not in examen or 'Armurerie' in lieux.lieu | join(' ')"
    message: Un corps ne cache pas la clé d'une armurerie qu'aucun Site ne possède.
