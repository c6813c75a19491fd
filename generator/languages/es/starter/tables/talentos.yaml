# Las filas pueden ser una cuadrícula, como aquí, una lista, como en camino.yaml, o una hoja de cálculo: `file: talentos.csv`.
title: Talentos
columns:
  nombre: {label: Talento}
  uso: {label: Sirve para}
rows: |
  id      | nombre  | uso
  aguante | Aguante | Trepar, vadear y seguir adelante
  ingenio | Ingenio | Leer el terreno y el cielo
  encanto | Encanto | Conseguir cama, guía o montura
