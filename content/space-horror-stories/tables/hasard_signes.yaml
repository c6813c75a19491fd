title: Quelque chose ne va pas
origin: house
columns:
  jet: {label: d8, type: range, roll: 1d8, align: centre, width: 1/14}
  ouie: {label: "« − » : on entend"}
  vue: {label: "Face vierge : on voit"}
  odorat: {label: "« + » : on sent"}
rows: |
  jet | ouie                                           | vue                                              | odorat
  1   | Un ventilateur ralentit, force, puis repart.   | La poussière a été essuyée, au plafond.          | Dans la salle vide, un siège est encore chaud.
  2   | Vos pas s'arrêtent un peu après vous.          | Les rats se pressent contre le sas.              | Le savon d'un disparu, tout frais.
  3   | La douche coule dans une cabine condamnée.     | Une trace de main, sur le hublot, côté vide.     | Vos oreilles claquent : on a ouvert quelque part.
  4   | Votre toux d'hier, dans l'interphone.          | Vos bottes ont été rangées, pointes vers le lit. | La rampe colle, sur toute sa longueur.
  5   | Les portes s'ouvrent une à une, vers vous.     | Les plantes ont poussé à l'opposé de la lampe.   | L'eau du robinet a un goût de bouillon.
  6   | On essaie des codes sur un clavier, sans hâte. | Une caméra se détourne pour suivre autre chose.  | Un courant d'air va et vient, comme un souffle.
  7   | Un tuyau sonne plein. Il devrait être vide.    | De la buée sur la visière d'un casque rangé.     | La cloison cède un peu sous la paume.
  8   | L'alarme s'interrompt, acquittée sur place.    | Sur le plan mural, votre cabine est grattée.     | Une odeur de terre mouillée sort du réacteur.
