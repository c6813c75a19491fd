title: Before Dawn
number: none
blocks:
  - text: Note each high water.
  - {image: assets/buoy.jpg, width: 1/5}
  - {image: assets/buoy.webp, width: 1/5}
