title: Cargo
columns:
  title: {}
  text: {type: prose}
  icon: {type: icon}
  image: {type: image}
  portrait: {type: portrait}
  back_title: {}
  back_text: {}
  names: {}
  copies: {}
  worth: {label: Worth, type: integer}
rows:
  - {id: tea, title: Tea Chest, text: "Sell for {{ worth + 1 }} **coins**.", icon: leaf, copies: 2, worth: 2}
  - id: silk
    title: Silk Bale
    text: Fears damp.
    image: assets/sea.svg
    back_title: Contraband
    back_text: Hide it well.
    worth: 5
  - id: guest
    title: Passenger
    text: Pays late.
    portrait: feminine mature skin-4 hair-15 scar headset flight-suit facing-right
    names: [Ida Crane, Mae Finch]
    worth: 3
