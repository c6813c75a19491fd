title: De la Tension à l'Effondrement
origin: house
nodes:
  choc: {title: Un choc, text: "Stress, frayeur, Blessure, Surpassement", next: pioche}
  pioche: {title: Pioche, text: Prenez des cartes Tension, next: seuil}
  seuil:
    title: Main pleine ?
    text: "{{ nt_effondrement }} cartes ou plus"
    tone: choice
    next: {oui: test, non: souffle}
  souffle: {title: Vous tenez, text: Aucun Test à faire, tone: good, end: true}
  test:
    title: Test réussi ?
    text: "Test (Sang-froid, {{ difficulte_effondrement }})"
    tone: choice
    next: {oui: sursis, non: effondrement}
  sursis: {title: Vous résistez, text: "Gardez vos cartes, et refaites le Test à la prochaine pioche", tone: good, end: true}
  effondrement: {title: Effondrement, text: Une carte au hasard prend les commandes, tone: bad, next: contrecoup}
  contrecoup:
    title: Contrecoup
    text: "NT ramené à {{ nt_apres_effondrement }}, Trouble {{ signed(malus_contrecoup) }} PS"
    end: true
grid: |
  choc     pioche  .
  souffle  seuil   contrecoup
  sursis   test    effondrement
