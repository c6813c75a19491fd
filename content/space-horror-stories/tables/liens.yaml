title: Les relations
origin: house
columns:
  nom: {label: Lien}
  question: {label: À décider ensemble}
rows: |
  id        | nom       | question
  amitie    | Amitié    | Quelle faute l'un de vous a-t-il couverte pour l'autre ?
  amour     | Amour     | Qui est au courant, et qui ne doit surtout pas l'être ?
  famille   | Famille   | Lequel a fait embarquer l'autre, et en promettant quoi ?
  hostilite | Hostilité | Que s'est-il passé lors de la dernière mission ?
