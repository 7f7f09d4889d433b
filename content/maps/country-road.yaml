format: 1
kind: map
name: Country Road
layout: path
squares: 48
run_off: 6
route:
  - [0, 20]
  - [190, 20]
  - [330, -20]
  - [500, 45]
  - [680, -15]
  - [880, 0]
  - [930, 150]
  - [800, 225]
  - [640, 150]
  - [470, 230]
  - [300, 140]
  - [90, 135]
  - [-10, 230]
  - [50, 365]
  - [230, 330]
  - [400, 385]
  - [600, 345]
  - [760, 372]
  - [900, 360]
tokens:
  - {type: collapsed-bridge, at: 11}
  - {type: skidded-car, at: 26}
  - {type: river, at: 42}
