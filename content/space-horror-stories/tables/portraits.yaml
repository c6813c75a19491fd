title: Portraits
origin: house
columns:
  title: {label: Portrait}
  portrait: {label: Visage}
  image: {label: Image}
  names: {label: Identité, type: list}
rows:
  - id: p01
    title: Regard d'acier
    portrait: feminine mature face-square skin-2 eyes-1 brows-4 nose-2 mouth-1 hair-15 flight-suit corridor turned-right
      looking-left hard-light
    names:
      - Hélène Varga
      - Judith Calloway
      - Renata Sobczak
      - Maud Kervella
      - Irene Castellanos
      - Tamar Eliav
      - Sigrid Aune
  - id: p02
    title: Calme plat
    portrait: masculine mature face-square skin-6 eyes-5 brows-1 nose-3 mouth-3 hair-1 beard-4 uniform turned-left
      chin-up
    names:
      - Amadou Sarr
      - Desmond Achterberg
      - Kwabena Ofori
      - Lucien Bellerose
      - Tendai Mhlanga
      - Isaac Whitlow
      - Baraka Mwinyi
  - id: p03
    title: Regard perçant
    portrait: feminine face-heart skin-2 eyes-3 brows-6 nose-2 mouth-4 hair-8 glasses-1 lab-coat lit-right screens
      facing-front chin-down close-up low-light
    names:
      - Mei Lindqvist
      - Haruka Senda
      - Yuna Le Goff
      - Linh Quach
      - Seo-yeon Pyo
      - Xiulan Rao
      - Aigerim Dosanova
  - id: p04
    title: Vieille carcasse
    portrait: masculine face-heavy skin-2 eyes-5 brows-2 nose-6 mouth-5 hair-5 grey-hair beard-5 beanie jacket pipes
      ancient turned-right tilted-right hard-light
    names:
      - Anatole Brézac
      - Gunnar Holmvik
      - Fergus Tolland
      - Bogdan Hrytsak
      - Marcel Quéré
      - Otto Reinholt
      - Stavros Kalligas
  - id: p05
    title: Tête haute
    portrait: feminine face-oval skin-5 eyes-6 brows-3 nose-5 mouth-3 hair-13 space-suit porthole profile-right chin-up
    names:
      - Aya Karamoko
      - Adaeze Nwokolo
      - Maëlys Zéphirin
      - Zawadi Kiprono
      - Naomi Ashgrove
      - Fatou Badiane
      - Luana Teixeira
  - id: p06
    title: Nuits blanches
    portrait: masculine face-long skin-1 brows-5 nose-1 hair-12 brown-hair beard-1 tired headset coveralls lit-right
      screens eyes-7 mouth-7 facing-left tilted-left looking-right low-light
    names:
      - Milo Drevet
      - Casper Veldkamp
      - Ilya Zorine
      - Eamon Tierney
      - Tobias Wendt
      - Radek Holoubek
      - Elias Rautio
  - id: p07
    title: Voix posée
    portrait: feminine mature face-oval skin-4 eyes-4 brows-1 nose-4 mouth-6 headscarf lab-coat corridor turned-left
      tilted-right looking-left
    names:
      - Noor Delcourt
      - Samira Belhadj
      - Hodan Warfa
      - Zeynep Akarsu
      - Parisa Daneshvar
      - Dewi Hartanti
      - Maryam Qaderi
  - id: p08
    title: Dents longues
    portrait: masculine mature face-long skin-2 eyes-2 brows-3 nose-4 mouth-6 hair-4 suit lit-right porthole
      facing-right chin-down slatted-light
    names:
      - Aurélien Valcourt
      - Conrad Ellery
      - Massimo Torriani
      - Viktor Szalai
      - Esteban Urrutia
      - Cyrus Farrokh
      - Leander Voss
  - id: p09
    title: Manches retroussées
    portrait: feminine face-heart skin-4 eyes-6 brows-1 nose-5 mouth-3 hair-2 glasses-7 grime tattoo earrings tank-top
      pipes turned-left tilted-left alarm-light
    names:
      - Salomé Quispe
      - Ximena Arriaga
      - Moana Teriitahi
      - Dalia Mansouri
      - Rocío Benavente
      - Marisol Dizon
      - Inès Carvalho
  - id: p10
    title: Trop parfait
    portrait: androgynous face-oval skin-1 eyes-1 brows-6 nose-2 mouth-2 bald white-hair android roll-neck screens
      facing-front close-up top-light
    names:
      - ORSO-7
      - Janus
      - Tessel
      - Mnémo
      - Quartz
      - CAL-12
      - Sélénium
  - id: p11
    title: Parole rare
    portrait: masculine face-long skin-3 eyes-3 brows-5 nose-5 mouth-2 hair-3 white-hair glasses-3 gaunt scrubs chart
      ancient turned-left chin-down looking-down hard-light
    names:
      - Isamu Kurobe
      - Wenzhao Qiu
      - Byung-chul Seok
      - Quang Luu
      - Batbayar Ganzorig
      - Henri Tchang
      - Somchai Rattanakul
  - id: p12
    title: Poigne de fer
    portrait: feminine old face-square skin-1 eyes-6 brows-3 nose-1 mouth-5 hair-11 white-hair uniform corridor
      profile-left hard-light
    names:
      - Margit Ostrander
      - Ada Brzezinski
      - Colette Aubrun
      - Ludmila Verenko
      - Astrid Falkenrath
      - Moira Strachan
      - Édith Lacombe
  - id: p13
    title: Force tranquille
    portrait: masculine mature face-oval skin-4 eyes-1 brows-2 nose-4 mouth-1 beard-5 turban flight-suit porthole
      turned-right looking-right alarm-light
    names:
      - Harjit Dhaliwal
      - Manpreet Sohal
      - Gurdeep Bains
      - Navtej Khaira
      - Balraj Sekhon
      - Amrik Thind
      - Kuldip Aulakh
  - id: p14
    title: Premier voyage
    portrait: feminine face-heart skin-1 brows-5 nose-2 hair-16 fair-hair freckles coveralls chart adolescent eyes-7
      mouth-7 facing-right tilted-right looking-up
    names:
      - Léonie Marchal
      - Saoirse Devane
      - Tuva Eikeland
      - Anouk Verhaeghe
      - Kasia Wilczek
      - Robin Hallam
      - Liene Ozola
  - id: p15
    title: Mauvais souvenirs
    portrait: masculine mature face-square skin-3 eyes-2 brows-4 nose-6 mouth-5 hair-2 grey-hair beard-1 scar armour
      lit-right corridor turned-left close-up hard-light
    names:
      - Dragan Vukelic
      - Ruben Salcedo
      - Karim Belouadi
      - Yann Tanguy
      - Levan Beridze
      - Cole Harkness
      - Balafre
  - id: p16
    title: Esprit vif
    portrait: feminine face-round skin-6 eyes-4 brows-3 nose-3 mouth-3 hair-7 earrings scrubs lit-right screens
      turned-right tilted-left looking-right
    names:
      - Awa Coulombe
      - Imani Prescott
      - Thandeka Zondi
      - Mireille Ngoma
      - Folake Adeyinka
      - Selam Gebreab
      - Roseline Désir
  - id: p17
    title: Cœur bourru
    portrait: masculine mature face-heavy skin-3 eyes-5 brows-2 nose-6 mouth-1 hair-1 beard-2 bandana apron pipes
      facing-right chin-up top-light
    names:
      - Gaspard Bonnefoy
      - Orhan Demirel
      - Salvatore Murgianu
      - Joaquim Brandão
      - Nabil Haddouche
      - Hovig Terzibachian
      - Ignacio Robledo
  - id: p18
    title: Nerfs solides
    portrait: feminine mature face-round skin-3 eyes-3 brows-6 nose-5 mouth-4 comms-cap space-suit lit-right pipes
      turned-right close-up looking-left low-light
    names:
      - Sarnai Altangerel
      - Keiko Arashiro
      - Nivi Kleist
      - Malee Srisuwan
      - Pema Lhamo
      - Corazon Abalos
      - Jia Merrick
  - id: p19
    title: Oreille fine
    portrait: masculine face-oval skin-5 eyes-1 brows-6 nose-3 mouth-6 hair-14 beard-1 jacket lit-right chart
      profile-left chin-down alarm-light
    names:
      - Malik Sainte-Rose
      - Jalen Rutledge
      - Thiago Nazaré
      - Idris Konaté
      - Andry Rakotobe
      - Femi Olatunde
      - Noé Lubin
  - id: p20
    title: Longue mémoire
    portrait: feminine face-oval skin-4 eyes-5 brows-3 nose-1 mouth-1 hair-9 grey-hair glasses-8 roll-neck porthole
      ancient turned-left tilted-left top-light
    names:
      - Kamala Iyengar
      - Odile Ramassamy
      - Farida Chowdhry
      - Consuelo Ibarra
      - Nirmala Perera
      - Esther Benaïm
      - Soraya Tabet
  - id: p21
    title: Tête brûlée
    portrait: masculine face-heart skin-3 eyes-3 brows-4 nose-1 hair-11 plaster headset flight-suit chart adolescent
      mouth-6 turned-right chin-down alarm-light
    names:
      - Ren Takamine
      - Min-jun Hwang
      - Bao Lefranc
      - Arif Sudarmo
      - Timur Sadykov
      - Kai Villareal
      - Comète
  - id: p22
    title: Sourire absent
    portrait: feminine face-long skin-3 eyes-6 brows-1 nose-2 mouth-1 hair-10 suit lit-right corridor profile-right
      close-up slatted-light
    names:
      - Livia Santangelo
      - Diane Rochebrune
      - Anjali Kelkar
      - Yasmine Khoury
      - Valeria Montoro
      - Daria Olteanu
      - Thalia Mavridis
  - id: p23
    title: Dos large
    portrait: masculine old face-round skin-5 eyes-2 brows-5 nose-3 mouth-1 hair-6 white-hair beard-3 space-suit
      lit-right corridor turned-left chin-up looking-up
    names:
      - Barthélemy Essomba
      - Moses Kagwa
      - Sione Halapio
      - Augustin Mabiala
      - Clifton Yearwood
      - Ousmane Tall
      - Waru Pemberton
  - id: p24
    title: Sur ses gardes
    portrait: androgynous face-heart skin-2 eyes-6 brows-2 nose-1 mouth-2 hair-12 brown-hair cap tired armour screens
      turned-right looking-left close-up hard-light
    names:
      - Sacha Morvan
      - Alex Novotny
      - Camille Ferrand
      - Quinn Abernathy
      - Eden Lazar
      - Nikita Belsky
      - Charlie Sandoz
