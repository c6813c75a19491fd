terms:
  - term: Action
    definition: Ce qu'un Personnage tente d'accomplir.
    origin: reported
  - term: Action de groupe
    definition: Effort commun, qui donne un Avantage à chaque participant.
    origin: outdated
  - term: Actions simultanées
    definition: Actions que vous menez de front, avec un Désavantage chacune.
    origin: outdated
  - term: Air
    definition: Réserve d'une combinaison spatiale.
    origin: current
  - term: Atteinte
    definition: Handicap ou Trouble. Un total de {{ signed(malus_mortel) }} PS ou pire est mortel.
    origin: outdated
  - term: Atteinte évolutive
    definition: Atteinte qui empire à chaque Tour ou Scène.
    origin: outdated
  - term: Avantage
    definition: Circonstance favorable, qui ajoute un dé FUDGE.
    origin: reported
  - term: Avarie
    definition: Dommage subi par le Site. Mineure, elle gêne ; majeure, elle peut tuer.
    origin: outdated
  - term: Avatar
    definition: Un corps de la Menace.
    origin: current
  - term: Blessure
    definition: Pour une Blessure (n), piochez n cartes Blessures et gardez la plus grave.
    origin: outdated
  - term: Blessure mineure
    definition: Blessure de Gravité {{ gravite_mineure }} ou moins.
    origin: outdated
  - term: Caractéristique
    definition: Seuil à atteindre aux dés, de {{ scores.tres_bon.score }} (le meilleur) à {{ scores.mauvais.score }}.
    origin: current
  - term: Carrure
    definition: Caractéristique de la force et de l'endurance.
    origin: current
  - term: Contrainte
    definition: Prise qui inflige un Handicap ({{ tours_contrainte }} Tour) de {{ signed(malus_contrainte) }} PS.
    origin: outdated
  - term: Corps à corps
    definition: Combat à moins de {{ distance_contact }} m, à raison d'un échange par Tour.
    origin: outdated
  - term: Danger
    definition: Péril que l'on évite par un Test, sous peine de Blessure.
    origin: outdated
  - term: Dé FUDGE
    definition: Son « + » ajoute {{ ps_par_fudge }} PS avec un Avantage ; son « − » en retire {{ ps_par_fudge }} avec un Désavantage.
    origin: reported
  - term: Désavantage
    definition: Circonstance contraire, qui ajoute un dé FUDGE.
    origin: reported
  - term: Difficulté
    definition: Nombre de PS nécessaires pour réussir un Test.
    origin: outdated
  - term: Effondrement
    definition: Crise qui guette un Protagoniste à partir de {{ nt_effondrement }} cartes Tension.
    origin: current
  - term: Entité
    definition: Protagoniste, Figurant ou Avatar.
    origin: current
  - term: Environnement
    definition: Tout ce que dirige le Réalisateur.
    origin: current
  - term: État
    definition: Hypoxie, Hypothermie, Maladie ou poison, Déshydratation, Dénutrition. Chacun a {{ lettres(len(degres)) }} degrés.
    origin: outdated
  - term: Expertise
    definition: Domaine étroit dans lequel vous lancez {{ des_expertise }} au lieu de {{ des_base }}.
    origin: current
  - term: Exposition
    definition: Carte qui porte un secret et des répliques facultatives.
    origin: current
  - term: Fiche de Contexte
    definition: Résumé de la situation de départ d'un Film.
    origin: reported
  - term: Fiche de Protagoniste
    definition: Feuille où vous notez les traits et l'état de votre Protagoniste.
    avoid: [fiche de personnage]
    origin: current
  - term: Figurant
    definition: Personnage qu'aucun joueur n'incarne.
    origin: current
  - term: Film
    definition: Une aventure, jouée d'une traite.
    origin: current
  - term: Gravité
    definition: Sévérité d'une carte Blessures, de {{ gravite_min }} à {{ gravite_max }}.
    origin: outdated
  - term: Handicap
    definition: Atteinte qui touche les Actions physiques concernées par une lésion.
    origin: outdated
  - term: Malus
    definition: PS retirés à un jet. Sur l'Environnement, il abaisse la Difficulté.
    origin: outdated
  - term: Menace
    definition: Ce qui met l'équipage en péril, et que seul le Réalisateur connaît.
    origin: current
  - term: Motricité
    definition: Caractéristique du mouvement.
    avoid: [Mobilité]
    origin: current
  - term: Niveau de Tension
    abbreviation: NT
    definition: Nombre de cartes Tension que vous avez en main.
    origin: current
  - term: Niveau technologique
    definition: Avancement du matériel d'un Film, de {{ niveaux.t1 }} à {{ niveaux.t3 }}.
    origin: outdated
  - term: Opposition
    definition: Duel de PS entre deux Protagonistes.
    origin: outdated
  - term: Pack
    definition: Lot de matériel fourni par un Rôle.
    origin: house
  - term: Personnage
    definition: Toute personne de l'histoire, Protagoniste ou Figurant.
    origin: current
  - term: Petit Sacrifice
    definition: Gain de {{ avantages_petit_sacrifice }} Avantages, au risque d'une Blessure mineure.
    origin: house
  - term: Point de Succès
    abbreviation: PS
    definition: Ce que rapporte chaque dé qui atteint la Caractéristique.
    origin: outdated
  - term: Portée
    definition: Distance d'une cible, notée {{ portees.r }}, {{ portees.c }}, {{ portees.m }} ou {{ portees.l }}.
    origin: outdated
  - term: Protagoniste
    definition: Personnage incarné par un joueur.
    origin: current
  - term: Protection
    definition: Dégâts qu'absorbe un équipement, un cuir ou une carapace.
    avoid: [Résistance]
    origin: current
  - term: Puissance
    definition: Force d'une arme ou d'un Danger.
    origin: outdated
  - term: Puissance Naturelle
    abbreviation: PN
    definition: Puissance à mains nues.
    origin: house
  - term: Réalisateur
    definition: Personne qui mène le Film et dirige l'Environnement.
    avoid: [MJ]
    origin: current
  - term: Relationnel
    definition: Caractéristique de l'aisance avec les autres.
    origin: current
  - term: Rôle
    definition: Place à bord, qui fixe les Caractéristiques, les Expertises et l'Équipement de base.
    origin: current
  - term: Sacrifice
    definition: Gain de {{ avantages_sacrifice }} Avantages et de {{ ps_sacrifice }} PS, au prix de sa vie.
    origin: reported
  - term: Salve
    definition: Tir dont la Puissance se répartit entre des cibles voisines.
    origin: outdated
  - term: Sang-froid
    definition: Caractéristique de la maîtrise de soi et de l'attention.
    avoid: [Acuité]
    origin: current
  - term: Santé
    definition: Ce que le corps peut encore endurer. Son maximum dépend de la Carrure.
    origin: current
  - term: Scène
    definition: Unité de lieu ou de temps, qui s'achève quand l'intrigue fait un pas.
    origin: current
  - term: Scène lente
    definition: Scène calme, qui peut durer des heures.
    origin: current
  - term: Scène rythmée
    definition: Scène rapide, jouée en Tours.
    avoid: [Scène courte]
    origin: current
  - term: Science
    definition: Caractéristique du savoir et de la technique.
    origin: current
  - term: Seuil de décès
    definition: Gravité à partir de laquelle une Blessure tue net une Entité.
    origin: outdated
  - term: Site
    definition: Le vaisseau ou la station.
    origin: current
  - term: Soin
    definition: Traitement qui fait défausser une carte Blessures avec tous ses effets.
    origin: outdated
  - term: Soumission
    definition: Prise qui empêche de se battre et de fuir.
    origin: outdated
  - term: Stabilisation
    definition: Geste médical qui arrête une Atteinte évolutive sans la guérir.
    origin: outdated
  - term: Surpassement
    definition: Gain de {{ avantages_surpassement }} Avantages, au prix de NT{{ signed(nt_surpassement) }}.
    origin: reported
  - term: Surprise
    definition: Attaque que la victime n'a pas vue venir ({{ signed(puissance_surprise) }} en Puissance).
    origin: outdated
  - term: Taille
    definition: Gabarit d'une Entité. Celle d'un adulte vaut {{ taille_adulte }}.
    origin: outdated
  - term: Technologie et Sites
    definition: Un autre livret du jeu publié.
    avoid: [Livret de Contexte]
    origin: current
  - term: Tension
    definition: Carte que font piocher le stress et la frayeur, et qui décrit une réaction à jouer.
    avoid: [carte Panique, carte « Panique »]
    origin: current
  - term: Test
    definition: Jet qui réussit si ses PS atteignent la Difficulté.
    origin: outdated
  - term: Test de panique
    definition: Test (Sang-froid, {{ difficulte_panique }}) dont l'échec vaut NT{{ signed(nt_panique) }}.
    origin: house
  - term: Tour
    definition: Un tour de table, soit quelques secondes d'une Scène rythmée.
    origin: current
  - term: Trouble
    definition: Atteinte qui touche toutes les Actions.
    origin: outdated
  - term: Zone
    definition: Attribut qui frappe tout un secteur, à pleine Puissance.
    origin: outdated
