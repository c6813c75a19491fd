title: Les deux types de Scène
origin: current
columns:
  nom: {label: Type, width: 1/5}
  allure: {label: Allure}
  situations: {label: Par exemple}
rows:
  - id: rythmee
    nom: Scène rythmée
    allure: Rapide, et le plus souvent brève. Elle se joue en Tours.
    situations: Un combat, une poursuite, une réparation d'urgence.
  - id: lente
    nom: Scène lente
    allure: Calme. Elle dure de moins d'une minute à plusieurs heures.
    situations: Un repos, une discussion, une progression prudente, une réparation de routine, un long travail contre la montre.
