title: Votre propre Site
tagline: Dessinez un lieu dont on ne sort pas.
origin: house
image: assets/chapitres/votre_site.svg
alt: "Une main marque d'une croix la dernière salle d'un plan taché de sang."
blocks:
  - text: |
      ## Du rond au plan {#dessiner-site}

      Dites en une phrase à quoi sert votre [[Site]] et ce qui tue dehors. Fixez son [niveau](#choisir-age), prenez
      une feuille, et ne gommez rien.

      1. **Les salles.** Tracez de six à {{ lettres(sites_salles) }} ronds, et numérotez-les. Il faut pouvoir dormir,
         se soigner, appeler, passer une combinaison, produire l'énergie et l'air ; une salle peut cumuler. Ajoutez
         celle qui justifie le Site, puis une [salle insolite](#table:salles_insolites).
      2. **La boucle.** Reliez au moins quatre salles en anneau. On pourra y semer un poursuivant, ou le retrouver en
         face de soi.
      3. **Le goulet.** Accrochez le reste par un seul passage : puits, pont, tunnel. C'est lui qu'on voudra souder,
         avec quelqu'un de l'autre côté.
      4. **La distance.** Placez le refuge à un bout et le lieu vital à l'autre, au-delà du goulet. Comptez trois ou
         quatre salles ou coursives entre eux : plus près, on y court sans réfléchir ; plus loin, on renonce.
      5. **Les conduits.** Deux suffisent. L'un contourne le goulet, l'autre débouche dans le refuge, de préférence
         au-dessus d'un lit.
      6. **Les issues.** Ouvrez-en deux, éloignées, pour qu'on soit tenté de [passer par-dehors](#bord-sortie). Amarrez
         à l'une de quoi fuir, avec trop peu de places, et notez le [délai des secours](#table:delais_secours).
      7. **Ce qui lâche.** Donnez à chaque salle un objet utile et une Avarie, majeure pour deux ou trois d'entre
         elles. Finissez par un bruit, une odeur et un Danger, emprunté au besoin à un autre Site.
  - note: |
      Fermez une porte au hasard, puis suivez du doigt le chemin du refuge au lieu vital. Il doit en rester un, long ou
      dangereux. S'il n'y en a plus, ajoutez un conduit ; s'il est trop sûr, murez une coursive.
    title: L'épreuve du doigt
    icon: oeil
  - plan: fourriere
    key: false
  - example: |
      La fourrière garde en orbite les cargaisons saisies.
      Les salles {{ p.dortoir.number }} à {{ p.sas.number }} forment la boucle,
      le pont sert de goulet. Pour aller du dortoir (le refuge) à la pile (le lieu vital), on traverse les scellés,
      où nichera la Menace, ou l'on rampe depuis le sas. Le dé a ajouté une chapelle.
      Il y a cinq douaniers, et une seule capsule.
    values:
      p: plans.fourriere
    checks:
      - require: p.sas.number - p.dortoir.number + 1 >= 4 and places_capsule < 5
        message: La boucle compte au moins quatre salles, et la capsule n'emporte pas tout le monde.
  - image: assets/vignettes/puits.svg
    alt: "Un homme pend d'une main au-dessus de tentacules."
  - table: salles_insolites
    new_page: true
  - image: assets/vignettes/eveil.svg
    alt: "Un dormeur ouvre les yeux. Une griffe descend vers lui."
  - note: |
      J'ai refait trois fois le tour du pont, le plan à la main.

      Entre l'infirmerie et le sas, le plan montre une cloison pleine. Je passe devant tous les jours depuis deux ans.
      Je m'y suis adossée.

      Ce soir, il y a une porte. Elle est usée à l'endroit de la main, comme toutes les autres, et mon badge l'ouvre.
    title: La porte
    class: noir
