# What screen readers say of the picture of each Menace, Rôle and back cover. The templates look it up by id.
title: Planches
origin: house
columns:
  alt: {label: Description}
rows:
  - id: ecouteuse
    alt: "Pendue au plafond, une créature pâle et sans yeux ouvre deux pavillons. Sa langue descend vers un homme accroupi."
  - id: faux_frere
    alt: "Un collègue sourit. La moitié de sa tête coule en une pâte grise, pleine de visages."
  - id: nourrice
    alt: "Sous un œil rouge, deux bras capitonnés bordent un homme sanglé dans un caisson. D'autres dorment autour."
  - id: limaille
    alt: "Un homme hurle. Il s'en va en poudre, et la moitié de son corps est déjà d'acier. Près de lui, un bidon marche sur des aiguilles."
  - id: floraison
    alt: "Un visage sourit, les yeux clos. Des champignons de nacre lui sortent du crâne et de l'orbite."
  - id: refrain
    alt: "Cinq personnes chantent, la bouche en sang, sous une antenne tournée vers une étoile éteinte."
  - id: liquidateurs
    alt: "Dans le sas, une femme souriante tend des couvertures et tient un pistolet. Quatre agents masqués la suivent."
  - id: eau_noire
    alt: "Une masse d'eau noire, où flottent des corps, pend du plafond et boit goutte à goutte un homme à genoux."
  - id: releve
    alt: "Une combinaison de travail tend la main vers vous. Un crâne a roulé dans son casque."
  - id: orphelin
    alt: "Une femme berce un petit être lumineux. Derrière elle, les yeux de la mère emplissent le hublot."
  - id: capitaine
    alt: "En casquette et blouson, un pistolet le long de la jambe."
  - id: pilote
    alt: "Un casque sous le bras, elle montre la clé de la navette."
  - id: machiniste
    alt: "En bleu de travail, une énorme clé sur l'épaule."
  - id: technicien
    alt: "À genoux devant un boîtier qui crache des étincelles."
  - id: medecin
    alt: "En blouse tachée de sang, avec un scalpel et une trousse."
  - id: scientifique
    alt: "En blouse, elle examine un bocal où quelque chose remue."
  - id: securite
    alt: "En gilet de protection, avec une lampe et un pistolet à impulsions."
  - id: militaire
    alt: "Casqué, sac au dos, il met en joue."
  - id: foreur
    alt: "Sous un casque de chantier, appuyé à sa foreuse."
  - id: cadre
    alt: "En costume, avec un dossier scellé et une mallette enchaînée au poignet."
  - id: intendant
    alt: "En tablier, avec un seau et un couteau de cuisine."
  - id: clandestin
    alt: "Accroupi dans une gaine, une barre de fer à la main. Deux yeux luisent au-dessus de lui."
  - id: systeme
    alt: "Quatre personnes regardent le bout d'une coursive, où quelque chose passe la tête."
  - id: technologie
    alt: "Un astronaute marche sur une coque, vers des tentacules qui en sortent."
  - id: realisateur
    alt: "Deux mains griffues tiennent un équipage au bout de leurs fils."
