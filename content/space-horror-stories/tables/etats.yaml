title: États
origin: outdated
merge: true
columns:
  nom: {label: État}
  d1: {label: Degré 1, width: 1/5}
  d2: {label: Degré 2, width: 1/5}
  d3: {label: Degré 3, width: 1/5}
  d4: {label: Degré 4, width: 1/5}
rows:
  - id: hypoxie
    nom: Hypoxie
    d1: Respiration un peu gênée.
    d2: Respiration difficile.
    d3: Respiration très difficile.
    d4: Respiration impossible. Mort au bout d'une minute.
  - id: hypothermie
    nom: Hypothermie
    d1: Frissons, pâleur, pouls et souffle rapides.
    d2: Somnolence, hypotension, tournis, bouffées de chaleur.
    d3: Confusion, vertiges.
    d4: Évanouissement. Mort dans la minute.
  - id: maladie
    nom: Maladie / poison
    d1: Les symptômes dépendent de la cause.
    d2: <
    d3: <
    d4: <
  - id: deshydratation
    nom: Déshydratation
    d1: "Plus de 24 h : bouche sèche, soif, urine foncée."
    d2: "Plus de 48 h : maux de tête, vertiges, pertes d'équilibre."
    d3: "Plus de 60 h : violents maux de tête, confusion."
    d4: "Plus de 72 h : hallucinations, syncope. Mort dans la minute, à moins de boire."
  - id: denutrition
    nom: Dénutrition
    d1: "Plus de 10 jours : perte de poids, faiblesse."
    d2: "Plus de 20 jours : grande faiblesse, apathie."
    d3: "Plus de 30 jours : faiblesse extrême, somnolence ; on parle à peine."
    d4: "Plus de 40 jours : inconscience. Mort dans la minute, sauf secours."
