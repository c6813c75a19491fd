title: Specimens
number: A
blocks:
  - card: cargo.tea
    side: front
    text: Keep this card dry.
  - card: cargo.silk
    side: back
  - sheet: captain
    sections: [1]
    callouts:
      - {field: Name, value: Marlowe, see: steering, text: Choose a short one.}
  - image: assets/buoy.png
    caption: The outer buoy
    width: 1/5
  - entries: wrecks
  - contents: box
