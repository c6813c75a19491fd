format: 1
title: Règles 2D6
subtitle: Dix règles pour tout ce qui n'était pas prévu
language: fr

credits: |
  Ce livret est un **texte non officiel**. Rédigé à neuf, il reprend les mécanismes et les chiffres d'un chapitre de
  règles tiré d'un jeu de rôle français, que nous n'avons pas su identifier.

  Ce chapitre emploie des termes qu'il ne définit pas et annonce deux tables qui lui manquent, celles des maladies et
  des Contacts. Nous avons comblé ces vides, et quelques autres : ce sont les **ajouts maison**, toujours signalés. Le jet
  de base est déduit d'un exemple. Les calculs de probabilités et les dessins sont inédits.

  Trois coquilles ont été corrigées. Pour trouver un taxi, il faut un {{ hasard.chance.jet }}, comme le
  veut la règle de Chance, et non « 3 ou moins ». Les PR sont accordés par le MJ, et non par un joueur. Enfin, deux
  Sphères de Contacts, soudées par erreur, ont retrouvé leur indépendance.

labels: {chapter: Section, box: Pour jouer}
origins: {house: Ajout maison}

extras:
  - Deux dés à six faces, et quelques-uns de plus pour les héros

values:
  lettres(n): "['zéro', 'un', 'deux', 'trois', 'quatre', 'cinq', 'six', 'sept', 'huit', 'neuf', 'dix', 'onze'][n]"
  somme(faces): faces | join(' + ')

  # Le jet
  des: "'2D6'"
  de: "'D6'"
  base: 7

  # B. Fatigue
  malus_fatigue: -1
  repos_gain: 1
  veille_facteur: 2
  veille_palier: 3 # heures
  veille_pas: -1
  malus_veille(heures): veille_pas * (heures // veille_palier)

  # D. Chaleur et froid
  temperature_min: -20
  temperature_max: 40
  degats_climat: "'1D3'"
  eau_froide: 10
  eau_type: 5

  # E. Feu
  faces_feu: 3
  degats_feu(rounds): rounds ~ 'D' ~ faces_feu

  # F. Héroïsme
  ph_depart: 1
  prix_ph: 1
  ph_relance: 1
  des_gardes: 2
  facteur_tardif: 2
  bascule: 7 # La première cible où la relance vaut mieux qu'un dé de plus
  p_relance(seuil): 1 - (1 - at_most(des, seuil)) ** 2
  p_des_en_plus(seuil, ph): at_most((des_gardes + ph) ~ de ~ 'kl' ~ des_gardes, seuil)

  # G. Vieillissement
  age_declin: 50
  perte_age: 1
  valeur_fatale: 0

  # I. Ressources
  pr_critique: 1
  prix_pr: 1
  cible_achat(mise, malus): base + mise + malus

  # J. Contacts
  malus_insistance(demande): 0 if demande == 1 else -demande

  # Ajouts maison : tout ce qui suit
  cible(valeur, malus): base + valeur + malus
  toujours_reussi: 2
  toujours_rate: 12
  bornee(seuil): min(max(seuil, toujours_reussi), toujours_rate - 1)
  reussit(faces, seuil): sum(faces) <= bornee(seuil)
  issue(faces, seuil): >-
    (['maladresse', 'critique'] if faces[0] == faces[1] else ['echec', 'reussite'])[1 if reussit(faces, seuil) else 0]
  p_reussite(seuil): at_most(des, bornee(seuil))
  p_critique(seuil): (bornee(seuil) // 2) / 36
  p_maladresse(seuil): 1 / 6 - p_critique(seuil)
  p_declin(valeur): p_maladresse(cible(valeur, 0)) * at_least(dd, valeur + 1)
  dd: "'1D6'"
  valeur_min: 1
  valeur_ordinaire: 2
  valeur_max: 5
  pf_base: 6
  pv_base: 8
  intervalle_min: 1 # minute
  intervalle_eau(temperature): max(temperature, intervalle_min)
  bonne_etoile: 3
  perte_dose: 1
  regain_dose: 1

checks:
  - require: len(spheres) == 11
    message: Il y a onze Sphères.
  - require: hasard.chance.jet.low == toujours_reussi and hasard.malchance.jet.high == toujours_rate
    message: Le jet qui réussit toujours et celui qui échoue toujours sont ceux de la règle de Chance.

theme:
  colours:
    deep: "#4a2f22"
    band: "#4c6b4a"
    on-band: "#fffdf7"
    accent: "#a34624"
    glow: "#f6dc9f"
    alarm: "#c8552d"
    signal: "#e3a53a"
    tint: "#fbf2df"
    rule: "#d9bf8f"
    muted: "#6a5543"
  fonts: {title: Spectral, text: Spectral, label: Source Sans 3}

components:
  regles:
    kind: booklet
    title: Livret de règles
    size: A5
    art: art/couverture.svg
    index: false
    chapters: [jet, activites, fatigue, poisons, climat, feu, heroisme, vieillissement, chance, ressources, contacts]
    blurb: |
      Vous aviez prévu la bagarre. Pas la nuit blanche, le bain glacé ni le douanier à soudoyer.

      Voici dix règles courtes pour tout ce qui arrive aux personnages entre deux coups d'éclat : l'effort et la
      fatigue, le poison, le froid et le feu, les années qui passent. Et pour ce qui les tire d'affaire : un peu
      d'héroïsme, de la chance, de l'argent et de bons amis.

      Deux dés suffisent.

  aide:
    kind: sheet
    title: Aide de jeu
    subtitle: Règles 2D6 (non officiel)
    size: A4
    sides:
      - title: Le jet et les épreuves du corps
        blocks:
          - text: |
              ## Le jet {#aide-jet}

              Lancez **{{ des }}** : c'est réussi si le total est **inférieur ou égal à la cible**.
            origin: reported
          - text: |
              **Cible = {{ base }} + valeur − malus.** La valeur est celle d'une caractéristique ou d'une compétence.
              Un {{ toujours_reussi }} réussit toujours, un {{ toujours_rate }} échoue toujours.

              Un double réussi est un **critique** ; un double raté, une **maladresse**. Le **Dd** se lance à part : {{ dd }}.

              **PF** = {{ pf_base }} + CON. **PV** = {{ pv_base }} + FOR + CON.
            origin: house
          - odds: {Réussite: "roll(des)"}
            title: Chances de réussir
            label: Cible
            show: at_most
            results: range(toujours_reussi, toujours_rate)
          - text: |
              ## A. Activités physiques {#aide-activites}

              Pas de jet dans les limites normales. Au-delà : **FOR, DEX, CON** ou une compétence physique.
          - table: difficultes
          - text: |
              ## B. Fatigue (facultatif) {#aide-fatigue}

              **Effort.** Après PF rounds, jet de CON. Chaque échec : {{ malus_fatigue }} à toutes les actions.

              **Repos.** Un jet de CON par minute, malus compris. Chaque réussite efface {{ repos_gain }} point de malus.

              **Veille.** Après PF × {{ veille_facteur }} heures, un jet de CON par heure,
              avec {{ veille_pas }} cumulatif toutes les {{ veille_palier }} heures.
              Chaque échec : {{ malus_fatigue }} à toutes les actions.
              Maladresse : on s'endort. Seul le sommeil efface ce malus.
          - text: |
              ## C. Poisons, drogues et maladies {#aide-poisons}

              Poisons et drogues abaissent une caractéristique.
            new_page: true
          - table: substances
          - text: >-
              Une **maladie** inflige un malus à toutes les actions. Mortelle, elle peut aussi ôter des PV ou des points
              de caractéristique.
          - table: maladies
          - text: |
              ## D. Chaleur et froid {#aide-climat}

              Vêtu, abreuvé et nourri, on tient un moment **entre {{ temperature_min }} et {{ signed(temperature_max) }} °C**.
              Sinon, jet de **CON ou de Survie** chaque heure. Échec : {{ degats_climat }} points de dégâts cumulatifs,
              plus le Dd sur une maladresse.

              **Eau sous {{ eau_froide }} °C.** Entre deux jets de CON, autant de minutes que de degrés. La chaleur
              extrême se traite de même.
          - text: Un dé de dégâts de plus à chaque échec. Dans l'eau, au moins {{ intervalle_min }} minute entre deux jets.
            origin: house
          - text: |
              ## E. Feu {#aide-feu}

              Les brûlures sont des blessures. Les dégâts de base dépendent de l'intensité, et chaque round de contact
              ajoute un dé : **{{ degats_feu(1) }}, {{ degats_feu(2) }}, {{ degats_feu(3) }}**…
          - table: foyers
            columns: [nom, premier]
      - title: Le destin, l'argent et les amis
        blocks:
          - text: |
              ## F. Héroïsme {#aide-heroisme}

              **{{ ph_relance }} PH : relancez les {{ des }}**, jamais les dégâts.

              **Option.** Dépensez avant de lancer, dégâts compris : chaque PH ajoute un {{ de }}, et vous
              gardez {{ lettres(des_gardes) }} dés.

              Une fois par scène, sur vos propres jets. Annoncez la dépense avant le jet ; après coup, le MJ peut l'accepter à
              un prix plus élevé, le double par exemple.

              **Gains.** Au moins {{ ph_depart }} PH à la création, et un de plus pour {{ prix_ph }} point non dépensé.
              Le MJ peut en accorder après une aventure. Les PNJ majeurs en ont aussi.
          - odds:
              Relance: p_relance(seuil)
              Un dé de plus: p_des_en_plus(seuil, 1)
            rows: cibles
            title: Chances de réussir avec un PH
          - text: |
              ## G. Vieillissement {#aide-vieillissement}

              Dès **{{ age_declin }} ans**, un jet par an et par caractéristique. Sur une maladresse dont le Dd dépasse
              sa valeur actuelle, elle perd {{ perte_age }} point. À {{ valeur_fatale }}, c'est la mort.

              ## H. Chance {#aide-chance}

              Quand seul le hasard décide, lancez {{ des }}. Avantages et désavantages déplacent ces seuils.
          - table: hasard
            columns: [jet, sort]
          - text: |
              ## I. Ressources (facultatif) {#aide-ressources}

              Achat inhabituel ou pot-de-vin : **cible = {{ base }} + PR misés − malus** de prix ou de rareté.
          - table: achats
          - text: >-
              **Gagner des PR.** À la création, chacun coûte {{ prix_pr }} point. Ensuite : récompenses du MJ, placements, jeu.
            new_page: true
          - table: prix
          - text: |
              ## J. Contacts {#aide-contacts}

              Jet de **Contact (Sphère)**, avec un malus selon l'ampleur et l'urgence du service.

              Même personne ou même Sphère au cours d'une aventure : **{{ malus_insistance(2) }}** la deuxième fois,
              **{{ malus_insistance(3) }}** la troisième, et ainsi de suite.
          - odds: {Chances de réussir: p_reussite(base + malus)}
            rows: demandes
            title: En partant d'une cible de {{ base }}
          - entries: spheres
            template: blocks/spheres.html
          - table: niveaux
          - table: services
