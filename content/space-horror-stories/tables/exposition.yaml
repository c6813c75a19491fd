title: Cartes Exposition
origin: house
columns:
  title: {label: Secret}
  text: {label: Ce que vous cachez, type: prose}
  icon: {label: Icône}
  repliques: {label: Répliques, type: list}
checks:
  - require: len(repliques) == 3
    message: La carte a la place de trois répliques.
rows:
  - id: espionnage
    title: Espionnage industriel
    text: >-
      Une firme rivale vous paie pour copier les données du Site. Tout tient sur une puce cousue dans votre col,
      même ce que vous n'auriez pas dû lire.
    icon: espionnage
    repliques:
      - Tu as accès à quoi, avec ton badge ?
      - Ils te paient assez, pour ce que tu sais ?
      - Je ne fais que passer. Continuez.
    origin: house

  - id: diplome
    title: Le faux diplôme
    text: >-
      Vous avez acheté votre brevet sur un quai. Chaque nuit, vous relisez les manuels en cachette, de peur qu'une vie
      dépende de vous.
    icon: diplome
    repliques:
      - Tu t'y prendrais comment, toi ?
      - C'était où, ta première mission ?
      - J'ai appris une autre méthode.
    origin: house

  - id: dette
    title: La dette
    text: >-
      Vous devez douze ans de salaire à des gens sans patience. Pour les calmer, vous avez revendu une partie du
      matériel de secours.
    icon: dette
    repliques:
      - Tu en feras quoi, de ta prime ?
      - Qui fait l'inventaire, ce mois-ci ?
      - Une dernière partie ? Quitte ou double.
    origin: house

  - id: diagnostic
    title: Le diagnostic
    text: >-
      Les médecins vous donnent un an. Vous avez truqué la visite d'embarquement pour que votre famille touche
      l'assurance.
    icon: diagnostic
    repliques:
      - Tu ferais quoi, de ton dernier jour ?
      - Qu'est-ce qui te manque le plus, ici ?
      - Ce n'est rien. C'est l'air recyclé.
    origin: house

  - id: identite
    title: Le nom d'emprunt
    text: >-
      La personne dont vous portez le nom est morte la veille du départ. Vous avez pris son badge et sa couchette, et
      vous répondez à sa mère.
    icon: identite
    repliques:
      - On t'a raconté quoi, sur moi ?
      - Tu changerais de vie, toi ?
      - Pardon, c'est à moi que tu parlais ?
    origin: house

  - id: sas
    title: Le sas numéro quatre
    text: >-
      Lors de votre dernière mission, vous avez scellé un sas avec trois collègues derrière. Le rapport dit qu'ils
      étaient déjà morts.
    icon: sas
    repliques:
      - Tu reviendrais me chercher, toi ?
      - Tu as déjà perdu un équipier ?
      - Arrête de taper sur ce tuyau.
    origin: house

  - id: liste
    title: La liste
    text: >-
      La direction vous a demandé de qui elle pourrait se passer. Vous avez donné les noms de vos amis, sans savoir ce
      qu'elle en ferait.
    icon: liste
    repliques:
      - Tu te vois où, dans cinq ans ?
      - Franchement, qui ne sert à rien, ici ?
      - Laisse, c'est ma tournée.
    origin: house

  - id: manque
    title: Le manque
    text: >-
      Vous ne tenez vos quarts que grâce aux stimulants du bord. Dans les flacons, vous avez remis de l'eau.
    icon: manque
    repliques:
      - Tu arrives à dormir, toi ?
      - Qui a la clé de la pharmacie ?
      - Il reste du café ? J'ai les mains gelées.
    origin: house

  - id: amour
    title: Le non-dit
    text: >-
      Vous avez refusé un poste sur Terre pour suivre quelqu'un de cet équipage. Cette personne l'ignore, et vous
      trafiquez les plannings pour la croiser.
    icon: amour
    repliques:
      - Quelqu'un t'attend, quelque part ?
      - Je t'accompagne, pour ta ronde ?
      - Tiens, encore de quart ensemble.
    origin: house

  - id: controle
    title: Le contrôle bâclé
    text: >-
      Vous avez signé l'inspection des masques de secours sans en essayer un seul. Vous ne savez pas combien
      fonctionnent.
    icon: controle
    repliques:
      - Ce bruit, il y était hier ?
      - Tu as déjà vécu une vraie évacuation ?
      - Si c'est signé, c'est que ça marche.
    origin: house

  - id: greve
    title: La grève
    text: >-
      Pour immobiliser le Site, le syndicat vous a fait démonter une pièce. Elle est sous votre matelas, et vous
      ignorez à quoi elle sert.
    icon: greve
    repliques:
      - Tu l'as lu, ton contrat ? Jusqu'au bout ?
      - Elles sont payées, tes heures de nuit ?
      - Sans nous, ce tas de tôle ne vaut rien.
    origin: house

  - id: colis
    title: Le colis
    text: >-
      On vous a versé une fortune pour embarquer une caisse sans poser de questions. Depuis hier, elle est tiède.
    icon: colis
    repliques:
      - Qui est allé dans la réserve ?
      - Tu as emporté quoi, en douce ?
      - Moins j'en sais, mieux je dors.
    origin: house

  - id: enfant
    title: La promesse
    text: >-
      Vous avez juré à votre fille de rentrer bientôt. Votre contrat dit tout autre chose, et vous n'osez plus
      ouvrir ses messages.
    icon: enfant
    repliques:
      - Ils ont quel âge, les tiens, maintenant ?
      - Tu leur dis quoi, quand tu écris ?
      - Après cette mission, j'arrête.
    origin: house

  - id: vide
    title: La peur du vide
    text: >-
      Le dehors vous terrifie au point que vous n'approchez plus des hublots. Toutes les sorties de votre carnet de
      vol sont fausses.
    icon: vide
    repliques:
      - Tu prendrais ma place, demain ?
      - Ça fait quelle épaisseur, une coque ?
      - On peut baisser le volet de ce hublot ?
    origin: house

  - id: signal
    title: Le signal effacé
    text: >-
      Pendant votre quart, vous avez capté un appel de détresse. Y répondre aurait coûté la prime de tous : vous
      l'avez effacé.
    icon: signal
    repliques:
      - Tu crois qu'on viendrait, pour nous ?
      - Tu entends ce souffle, dans la radio ?
      - Rien à signaler. Une nuit très calme.
    origin: house

  - id: absences
    title: Les absences
    text: >-
      Il vous manque des heures. Vous reprenez vos esprits dans des coursives où vous n'avez rien à faire, du
      cambouis sous les ongles.
    icon: absences
    repliques:
      - On s'est parlé, cette nuit ?
      - Tu rêves de quoi, depuis le départ ?
      - J'ai déjà dit ça ? Quand ?
    origin: house

  - id: vengeance
    title: La vengeance
    text: >-
      Votre frère est mort par la négligence de quelqu'un d'ici. Il vous a fallu quatre ans pour obtenir la même
      affectation.
    icon: vengeance
    repliques:
      - Tu étais où, il y a quatre ans ?
      - C'est quoi, ta pire erreur ?
      - Moi, je n'oublie jamais un visage.
    origin: house

  - id: consigne
    title: La consigne scellée
    text: >-
      En cas de crise, vous avez ordre de sauver la cargaison, même si l'équipage doit y rester. Votre famille répond
      de votre signature.
    icon: consigne
    repliques:
      - Tu as déjà désobéi à un ordre ?
      - Tu sais combien ça vaut, tout ça ?
      - Je n'ai pas écrit le règlement.
    origin: house
