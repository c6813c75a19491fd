title: Lieux
origin: house
# Une Avarie majeure s'écrit en gras : les pages des Sites l'impriment en rouge.
columns:
  lieu: {label: Lieu, type: room, width: 1/5}
  contenu: {label: On y trouve}
  avarie: {label: Ce qui peut lâcher, type: prose, width: 51/200}
checks:
  - require: lieu.number <= sites_salles and len(lieux) == sites_salles * len(sites)
    message: Chaque plan a autant de salles que le dé qui en désigne une a de faces.
rows: |
  lieu                   | avarie                               | contenu
  cargo.passerelle       | {{ avaries_mineures.courant }}       | Radio, journal de bord. Sous le siège du capitaine, une {{ armes.poing \| lower }}.
  cargo.cabines          | {{ avaries_mineures.eclairage }}     | Sept couchettes, autant de caissons d'hibernation. Des photos, un harmonica.
  cargo.refectoire       | {{ avaries_mineures.eau }}           | La seule table du bord, des couteaux, un extincteur. Le carrefour de la proue.
  cargo.infirmerie       | {{ avaries_mineures.courant }}       | Une longue salle carrelée, un lit à sangles, un Medpack. La morphine est sous clé.
  cargo.sas              | {{ avaries_mineures.porte }}         | Quatre combinaisons, modèle {{ combinaisons.classique }}. Filins, rustines, accès à la navette.
  cargo.soute            | {{ avaries_mineures.fissure }}       | Des allées de caisses, un exosquelette de manutention (Protection {{ protections.exoskel.protection }}).
  cargo.tremie           | **{{ avaries_majeures.structure }}** | Le minerai en vrac, sous une passerelle. Une pelle, une sonde longue de trois mètres.
  cargo.atelier          | {{ avaries_mineures.eclairage }}     | {{ outils.machiniste }}, {{ armes.chalumeau \| lower }}, {{ armes.clous \| lower }}. Un étau.
  cargo.recyclage        | **{{ avaries_majeures.air }}**       | Cuves, filtres, cartouches de rechange. Le bruit des pompes couvre les voix.
  cargo.reacteur         | **{{ avaries_majeures.reacteur }}**  | Le pupitre, des dosimètres, le volant d'arrêt d'urgence. Le seul endroit où il fait chaud.
  forage.vigie           | {{ avaries_mineures.courant }}       | La radio, muette quand la planète s'interpose. Un sismographe à rouleau.
  forage.baraque         | {{ avaries_mineures.fissure }}       | Six lits pour douze, un réchaud, des vivres. Parkas épaisses (Protection {{ protections.epais.protection }}).
  forage.treuil          | **{{ avaries_majeures.structure }}** | Le moteur de la cage et son frein à main. {{ outils.machiniste }}, câble, pitons.
  forage.vestiaire       | {{ avaries_mineures.porte }}         | Six combinaisons, modèle {{ combinaisons.classique }}. La clé de la chenillette pend à un clou.
  forage.infirmerie      | {{ avaries_mineures.eclairage }}     | Un lit chauffant, un Medpack, une scie. Creusée à l'abri des radiations de la surface.
  forage.fondoir         | **{{ avaries_majeures.air }}**       | La glace y devient de l'eau, puis de l'oxygène. Une lance à vapeur, des cuves.
  forage.carottes        | {{ avaries_mineures.eclairage }}     | Trois ans de cylindres de glace, rangés par profondeur. Un microscope, des piolets.
  forage.pile            | **{{ avaries_majeures.reacteur }}**  | Elle s'enfonce un peu chaque mois dans sa propre flaque. {{ outils.technicien }}.
  forage.poudriere       | {{ avaries_mineures.porte }}         | Un {{ armes.explosif \| lower }}, des détonateurs, un registre dont le compte tombe faux.
  forage.front           | {{ avaries_mineures.eau }}           | La foreuse (une {{ armes.machine \| lower }}) et le dernier bouchon de glace. Il est translucide.
  relais.carre           | {{ avaries_mineures.eclairage }}     | Une table, un jeu d'échecs aimanté, quatre écoutilles. Tous les trajets y passent.
  relais.ecoute          | {{ avaries_mineures.courant }}       | La radio, des casques, des enregistreurs. Six ans d'archives, appels de détresse compris.
  relais.emetteur        | **{{ avaries_majeures.courant }}**   | Les amplificateurs et le volant de la grande parabole. {{ outils.technicien }}.
  relais.cabines         | {{ avaries_mineures.eclairage }}     | Quatre sacs de couchage derrière quatre rideaux. La trappe de la capsule.
  relais.infirmerie      | {{ avaries_mineures.eau }}           | Un Medpack, un vélo d'exercice, un manuel de chirurgie. Des somnifères en quantité.
  relais.reserve         | {{ avaries_mineures.fissure }}       | Des sacs de vivres sur toutes les parois, remplacés peu à peu par des sacs d'ordures.
  relais.sas             | {{ avaries_mineures.porte }}         | Deux combinaisons, modèle {{ combinaisons.biosuit }}. Un filin, un {{ armes.clous \| lower }}.
  relais.recyclage       | **{{ avaries_majeures.air }}**       | Les cuves d'eau, les filtres, l'épurateur d'air. {{ outils.machiniste }}.
  relais.batteries       | **{{ avaries_majeures.courant }}**   | Des accumulateurs gonflés, le tableau des fusibles, un extincteur à moitié vide.
  relais.capsule         | {{ avaries_mineures.porte }}         | {{ lettres(places_capsule) \| capitalize }} sièges, une balise, des rations. Elle dérive en attendant qu'on la ramasse.
  raffinerie.controle    | {{ avaries_mineures.courant }}       | Radio, radar météo, commande des vannes. L'altimètre, que tout le monde surveille.
  raffinerie.quartiers   | {{ avaries_mineures.eau }}           | Trente lits, des douches, des banderoles. Vestes ignifugées (Protection {{ protections.epais.protection }}).
  raffinerie.infirmerie  | {{ avaries_mineures.eclairage }}     | Deux lits pour grands brûlés, un Medpack, des bouteilles d'oxygène.
  raffinerie.cantine     | {{ avaries_mineures.vapeur }}        | Des bancs, une friteuse, la caisse de grève. Une hache d'incendie sous verre.
  raffinerie.ponton      | {{ avaries_mineures.porte }}         | Douze combinaisons, modèle {{ combinaisons.classique }}. Harnais, fusées de détresse.
  raffinerie.filtres     | **{{ avaries_majeures.air }}**       | L'air respirable se fabrique ici. La seule porte vers l'usine, épaisse comme un matelas.
  raffinerie.colonnes    | {{ avaries_mineures.vapeur }}        | Une forêt de tuyaux givrés ou brûlants. {{ outils.machiniste }}, clés à choc.
  raffinerie.cuves       | **{{ avaries_majeures.fissure }}**   | Six mois de production et la réserve d'eau, dans des cuves. L'échelle qui monte aux ballons.
  raffinerie.turbines    | **{{ avaries_majeures.courant }}**   | Elles éclairent le Site et chauffent les ballons. {{ outils.technicien }}, casques antibruit.
  raffinerie.torchere    | **{{ avaries_majeures.structure }}** | La vanne de purge et la perche d'allumage, qui vaut un {{ armes.lance_flammes \| lower }}.
  remorqueur.passerelle  | {{ sites_sans_niveaux(avaries_mineures.ia) }} | Radio, commande des grappins. Au coffre, le contrat et une {{ armes.poing \| lower }}.
  remorqueur.carre       | {{ avaries_mineures.eau }}           | Six couchettes, un réchaud, une table qui se déplie en infirmerie. Un Medpack.
  remorqueur.sas         | {{ avaries_mineures.porte }}         | Une {{ combinaisons.biosuit }} par personne, des filins, un {{ armes.chalumeau \| lower }}. Le départ de l'ombilical.
  remorqueur.machines    | **{{ avaries_majeures.air }}**       | Réacteur et recycleur, dos à dos. {{ outils.machiniste }}, câble de démarrage.
  remorqueur.vestiaire   | {{ avaries_mineures.courant }}       | Quarante casiers. Des {{ combinaisons.exoskel }} sur leurs râteliers de charge, et des places vides.
  remorqueur.refectoire  | {{ avaries_mineures.eclairage }}     | Le couvert est encore mis, sur des plateaux aimantés. Couteaux, conserves.
  remorqueur.bureau      | {{ avaries_mineures.porte }}         | La pointeuse, le tableau des postes, le micro des annonces. Une vitre sur la coursive.
  remorqueur.chaine      | {{ avaries_mineures.fissure }}       | Convoyeur, presses, bras de soudure. Un {{ armes.grand_laser \| lower }}.
  remorqueur.magasin     | **{{ avaries_majeures.structure }}** | Pièces, batteries, bouteilles d'oxygène. {{ outils.technicien }} encore emballés.
  remorqueur.centrale    | **{{ avaries_majeures.reacteur }}**  | Une pile en veille et le disjoncteur général, qu'il faut abaisser à deux mains.
  roue.moyeu             | **{{ avaries_majeures.structure }}** | Le quai, six {{ combinaisons.biosuit }}, des caisses qui flottent. Les trois rayons y aboutissent.
  roue.controle          | **{{ sites_sans_niveaux(avaries_majeures.ia) }}** | Radio, caméras, frein de la roue. Un {{ armes.impulsions \| lower }} sous scellés.
  roue.cabines           | {{ avaries_mineures.eclairage }}     | Quatorze chambres à serrure. Des carnets de notes que personne ne laisse traîner.
  roue.cafeteria         | {{ avaries_mineures.eau }}           | Un oranger en pot, un tableau couvert de calculs, un hublot dans le plancher.
  roue.infirmerie        | {{ avaries_mineures.courant }}       | Un scanner, deux Medpacks, un échantillon du sang de chacun, prélevé à l'arrivée.
  roue.recyclage         | **{{ avaries_majeures.air }}**       | Des tubes d'algues, verts du sol au plafond. {{ outils.machiniste }}.
  roue.reacteur          | **{{ avaries_majeures.reacteur }}**  | Un cœur scellé, derrière un mur de plomb. {{ outils.technicien }}, dosimètres.
  roue.labo              | {{ sites_sans_niveaux(avaries_mineures.ia) }} | Boîtes à gants, centrifugeuses, acides. Un {{ armes.laser \| lower }}.
  roue.animalerie        | {{ avaries_mineures.porte }}         | Des rats, six macaques, une grande cage neuve. Un {{ armes.hypodermique \| lower }}.
  roue.froid             | {{ avaries_mineures.vapeur }}        | Azote liquide, autoclave, caissons de sommeil. Aucune poignée à l'intérieur.
  hopital.passerelle     | {{ sites_sans_niveaux(avaries_mineures.ia) }} | Radio, accès aux canots. Sous un capot plombé, le levier qui sépare les coques.
  hopital.internat       | {{ avaries_mineures.eclairage }}     | Dix couchettes, des blouses, le tableau des gardes, des stimulants.
  hopital.pharmacie      | {{ avaries_mineures.porte }}         | Dix Medpacks, du sang, toutes les drogues. Il faut deux badges pour entrer.
  hopital.bloc           | {{ avaries_mineures.courant }}       | Deux tables d'opération. Un {{ armes.laser \| lower }}, des anesthésiques.
  hopital.machines       | **{{ avaries_majeures.courant }}**   | Un réacteur, deux recycleurs : chaque coque a son air. {{ outils.machiniste }}.
  hopital.douches        | {{ avaries_mineures.vapeur }}        | Le passage obligé. Huit {{ combinaisons.biosuit }}, des blouses jetables, un guichet vitré.
  hopital.triage         | {{ avaries_mineures.fissure }}       | Brancards, bracelets de couleur, effets des patients. Un {{ armes.hypodermique \| lower }}.
  hopital.salle          | **{{ avaries_majeures.air }}**       | Soixante lits séparés par des rideaux. On ne voit jamais que les deux plus proches.
  hopital.isolement      | {{ avaries_mineures.porte }}         | Six cellules de verre, qui se purgent à part. Des sangles, vingt caissons de sommeil.
  hopital.morgue         | {{ avaries_mineures.courant }}       | Vingt tiroirs, une scie, l'incinérateur. Un pont de service rejoint les machines.
  serre.ferme            | {{ sites_sans_niveaux(avaries_mineures.ia) }} | Des chambres, une grande cuisine, la radio. Sur le buffet, un {{ armes.pompe \| lower }}.
  serre.dispensaire      | {{ avaries_mineures.eclairage }}     | On y soigne les gens et les chèvres. Un Medpack, un {{ armes.hypodermique \| lower }}.
  serre.hangar           | {{ avaries_mineures.porte }}         | Quatre {{ combinaisons.exoskel }} boueuses, la pointeuse, de l'engrais. Le sas de la barge.
  serre.ble              | **{{ avaries_majeures.fissure }}**   | Du maïs à perte de vue, des sentiers étroits. La moissonneuse, une {{ armes.machine \| lower }}.
  serre.verger           | {{ avaries_mineures.fissure }}       | Pommiers, ruches, échelles, serpes. Deux tombes sous le plus vieil arbre.
  serre.semis            | {{ avaries_mineures.courant }}       | Des plateaux sous lampes violettes, un microscope, le coffre aux graines.
  serre.bassins          | **{{ avaries_majeures.eau }}**       | Des cuves d'eau opaque, des carpes. Une passerelle, des filets, une gaffe.
  serre.compost          | {{ avaries_mineures.vapeur }}        | Tout y finit, et vite. Des fourches, un broyeur, un {{ armes.lance_flammes \| lower }} à désherber.
  serre.pompes           | **{{ avaries_majeures.air }}**       | Elles brassent l'air et l'eau des dômes. {{ outils.machiniste }}, bidons de pesticide.
  serre.pile             | **{{ avaries_majeures.courant }}**   | Enterrée à l'écart, derrière les bassins. {{ outils.technicien }}, commande des miroirs.
  paquebot.belvedere     | {{ avaries_mineures.fissure }}       | Une proue transparente, des divans. Sous le bar, des commandes de secours et la radio.
  paquebot.bal           | {{ avaries_mineures.eclairage }}     | Un lustre de lucioles, des masques, des miroirs. Un sabre à champagne.
  paquebot.hall          | {{ sites_sans_niveaux(avaries_mineures.ia) }} | Un escalier qui ne mène nulle part, et le concierge : une voix qui sait tout de vous.
  paquebot.suites        | {{ avaries_mineures.porte }}         | Dix appartements insonorisés. Sous vitrine, un pistolet Gauss de collection.
  paquebot.thermes       | {{ avaries_mineures.eau }}           | Un lagon dont on ne voit pas le fond, du brouillard, des peignoirs.
  paquebot.clinique      | {{ avaries_mineures.courant }}       | Une infirmerie, trente caissons de sommeil, deux Medpacks, des drogues.
  paquebot.cuisines      | {{ avaries_mineures.vapeur }}        | Un vivier, une chambre froide, un {{ armes.laser \| lower }} pour les viandes.
  paquebot.canots        | {{ avaries_mineures.porte }}         | Vingt {{ combinaisons.autodep }} en collier. Les chaloupes s'ouvrent sur présentation du billet.
  paquebot.office        | {{ avaries_mineures.eclairage }}     | Dix couchettes, des livrées, le tableau des sonnettes. {{ outils.technicien }}.
  paquebot.coeur         | **{{ sites_sans_niveaux(avaries_majeures.ia) }}** | Une sphère lisse qui fournit l'air et l'énergie. Elle n'a aucune trappe.
  arche.veille           | **{{ sites_sans_niveaux(avaries_majeures.ia) }}** | Un voyant par dormeur, du sol à la coupole. Le journal de toutes les équipes.
  arche.foyer            | {{ avaries_mineures.eclairage }}     | Six chambres usées par des inconnus, un piano, des marques de taille sur un mur.
  arche.reveil           | {{ avaries_mineures.courant }}       | Une infirmerie, des bains chauds, trois Medpacks. Des vêtements à toutes les tailles.
  arche.premiere         | {{ avaries_mineures.porte }}         | Les fondateurs, leurs archives et leur coffre. Dedans, un {{ armes.paralysant \| lower }}.
  arche.deuxieme         | {{ avaries_mineures.eau }}           | Cinq mille caissons classés par profession. Les allées se perdent dans le noir.
  arche.enfants          | **{{ avaries_majeures.courant }}**   | Des caissons plus petits, une veilleuse, une berceuse. Personne n'aime cette ronde.
  arche.jardin           | **{{ avaries_majeures.air }}**       | Une forêt en couloir, qui fournit l'air. Un potager, une hache, un banc.
  arche.semences         | {{ avaries_mineures.courant }}       | Semences et embryons de dix mille espèces. Des couveuses, dont une pour le bétail.
  arche.cale             | {{ avaries_mineures.fissure }}       | Une ville en pièces détachées. Douze {{ combinaisons.autodep }}, tous les outils, un {{ armes.explosif \| lower }}.
  arche.soleil           | **{{ avaries_majeures.reacteur }}**  | Une étoile grosse comme le poing, derrière un hublot noir. Aucune commande.
