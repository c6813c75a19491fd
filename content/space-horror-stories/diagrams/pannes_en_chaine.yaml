title: Une panne en entraîne une autre
origin: house
nodes:
  radiateurs: {title: Radiateurs, text: La chaleur ne sort plus, next: reacteur}
  reacteur:
    title: Réacteur
    text: "En surchauffe : le couper ?"
    tone: choice
    next: {oui: batteries, non: explosion}
  explosion: {title: Explosion, text: Au bout du sursis, tone: bad, end: true}
  batteries:
    title: Batteries
    text: "{{ heures_batteries }} h, puis tout s'arrête"
    next: {air: recyclage, eau: pompes, chaleur: chauffage}
  recyclage: {title: Ventilation, text: Hypoxie, tone: bad, end: true}
  pompes: {title: Pompes, text: Déshydratation, tone: bad, end: true}
  chauffage: {title: Chauffage, text: Hypothermie, tone: bad, end: true}
grid: |
  radiateurs  reacteur   explosion
  recyclage   batteries  pompes
  .           chauffage  .
