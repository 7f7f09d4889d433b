format: 1
kind: challenge
name: Saloon Doors
description: Push through the doors. They steal your speed, and your aim.
order: 8
track:
  ruleset: drift-derby
  theme: desert
  options: {wobble: 0}
  map:
    layout: table
    size: [820, 440]
    banners:
      - {from: [20, 20], to: [800, 20]}
      - {from: [800, 20], to: [800, 420]}
      - {from: [800, 420], to: [20, 420]}
      - {from: [20, 420], to: [20, 20]}
      - {from: [380, 20], to: [380, 135], rail: true}
      - {from: [380, 305], to: [380, 420], rail: true}
  tokens:
    - {type: toy-doors, at: [380, 220]}
    - {type: toy-gem, at: [640, 290]}
setup:
  cars: {red: [190, 200], blue: [550, 340], green: [550, 130]}
dice: [blue, green]
allow: [roll, flick]
goal: {say: Slide between blue and green, event: flick_succeeded}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Red stops in the ring, node: red, at: [680, 300], within: 55}
solution: [{flick: red, angle: 8.7, power: 0.424}]
