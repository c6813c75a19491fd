title: États
origin: outdated
columns:
  nom: {label: État}
  d1: {label: Degré 1}
  d2: {label: Degré 2}
  d3: {label: Degré 3}
  d4: {label: Degré 4}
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
    d1: Symptômes variables.
    d2: Symptômes variables.
    d3: Symptômes variables.
    d4: Symptômes variables.
  - id: deshydratation
    nom: Déshydratation
    d1: "Plus de 24 h : soif."
    d2: "Plus de 48 h : maux de tête, vertiges."
    d3: "Plus de 60 h : confusion."
    d4: "Plus de 72 h : hallucinations. Mort dans la minute, à moins de boire."
  - id: denutrition
    nom: Dénutrition
    d1: "Plus de 10 jours : faiblesse."
    d2: "Plus de 20 jours : apathie."
    d3: "Plus de 30 jours : on parle à peine."
    d4: "Plus de 40 jours : inconscience. Mort dans la minute, sauf secours."
