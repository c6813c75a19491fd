title: Prices
columns:
  name: {label: Ware}
  price: {label: Price, type: integer, unit: "€"}
  duty: {label: Duty, type: integer, unit: "%"}
file: stores.xlsx
sheet: Prices
