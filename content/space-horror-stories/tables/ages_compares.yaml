title: Les trois âges côte à côte
origin: house
footnote: L'enfilage et l'autonomie sont ceux d'une combinaison spatiale.
columns:
  sujet: {label: À bord, width: 1/6}
  t1: {label: "{{ niveaux.t1 }} : les boulons"}
  t2: {label: "{{ niveaux.t2 }} : les compagnies"}
  t3: {label: "{{ niveaux.t3 }} : les miracles"}
rows:
  - sujet: Qui décide
    t1: Le capitaine
    t2: Le contrat
    t3: L'IA
  - sujet: Une porte
    t1: Un volant, une clé
    t2: Un badge, des droits
    t3: Elle vous reconnaît
  - sujet: Une panne
    t1: On usine la pièce
    t2: On change le module
    t3: Elle se répare seule
  - sujet: Un repas
    t1: Des conserves
    t2: Des rations d'algues
    t3: Des plats de synthèse
  - sujet: Un mort
    t1: Un sac, puis le sas
    t2: Une autopsie, au siège
    t3: Nul n'en a jamais vu
  - sujet: Enfilage
    t1: "{{ combinaisons.biosuit.enfilage }} au mieux"
    t2: "{{ combinaisons.exoskel.enfilage }}"
    t3: "{{ combinaisons.autodep.enfilage }}"
  - sujet: Autonomie
    t1: "{{ combinaisons.classique.autonomie }}"
    t2: "{{ combinaisons.exoskel.autonomie }}"
    t3: "{{ combinaisons.autodep.autonomie }}"
  - sujet: Medpack
    t1: "{{ niveaux.t1.medpack }} utilisations"
    t2: "{{ niveaux.t2.medpack }} utilisations"
    t3: "{{ niveaux.t3.medpack }} utilisations"
  - sujet: Il manque
    t1: Du temps
    t2: Une autorisation
    t3: Le savoir-faire
