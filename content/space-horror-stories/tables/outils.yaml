title: Outils
origin: outdated
columns:
  nom: {label: Outil}
  usage: {label: Il permet de}
rows: |
  id          | nom                  | usage
  technicien  | Outils de technicien | Intervenir sur l'électronique et les portes, accéder directement aux ordinateurs.
  machiniste  | Outils de machiniste | Intervenir sur le réacteur, la ventilation et le recyclage.
  medical     | Matériel médical     | Soigner et stabiliser les blessés.
  combinaison | Combinaison spatiale | Sortir dans le vide.
