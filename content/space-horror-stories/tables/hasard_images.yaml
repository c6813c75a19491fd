title: Dernières images
origin: house
columns:
  jet: {label: d10, type: range, roll: 1d10, align: centre, width: 1/14}
  plan: {label: Avant le générique}
rows: |
  jet | plan
  1   | Dans la navette, un survivant parle encore à voix basse. Il est seul.
  2   | Un casque dérive. Sa lampe éclaire encore, et tourne lentement.
  3   | Sur le Site désert, le réveil d'un mort sonne l'heure de son quart.
  4   | Des années plus tard, un survivant visite un logement et compte les aérations.
  5   | Une enfant écoute un message d'adieu, puis demande à le remettre.
  6   | Le chat du bord refuse d'entrer dans la capsule, les yeux fixés sur l'un de vous.
  7   | À la pesée de quarantaine, l'infirmier tapote le cadran et recommence.
  8   | Le Site, repeint et rebaptisé. Une recrue trouve votre photo derrière sa couchette.
  9   | Un survivant se tient sous la pluie, et sursaute à chaque goutte.
  10  | La balise du Site s'est tue depuis un an. Cette nuit, elle se rallume.
