terms:
  - {term: Tide, common: true, definition: "The clock of a crossing. When it is full, the sea is back."}
  - {term: Grit, definition: What a carrier can bear before giving up.}
