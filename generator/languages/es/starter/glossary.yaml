# Escribe [[Fatiga]] en un texto para marcar un término. El libreto imprime esta lista.
terms:
  - term: Fatiga
    definition: Lo que cuesta una tirada fallida. Al llegar a {{ fatiga_max }}, debes descansar.
    avoid: [cansancio]  # Un aviso allí donde se use esta palabra en su lugar.
  - term: Talento
    definition: Aguante, Ingenio o Encanto. Se suma a los dados.
  - term: Dificultad
    definition: El total que debe alcanzar una tirada, impreso en cada carta.
