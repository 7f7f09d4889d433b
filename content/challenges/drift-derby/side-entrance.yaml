format: 1
kind: challenge
name: Side Entrance
description: The gate faces the wrong way. Rails are safe to bounce off.
order: 4
track:
  ruleset: drift-derby
  theme: workshop
  options: {wobble: 0}
  map:
    layout: table
    size: [780, 440]
    banners:
      - {from: [20, 20], to: [760, 20], rail: true}
      - {from: [760, 20], to: [760, 420]}
      - {from: [760, 420], to: [20, 420], rail: true}
      - {from: [20, 420], to: [20, 20]}
      - {from: [390, 20], to: [390, 250]}
  tokens:
    - {type: toy-gem, at: [330, 340]}
setup:
  cars: {red: [210, 200], blue: [440, 250], green: [600, 330]}
dice: [blue, green]
allow: [roll, flick]
goal: {say: Slide between blue and green, event: flick_succeeded}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Red stops in the ring, node: red, at: [600, 190], within: 60}
solution: [{flick: red, angle: 50.2, power: 0.468}]
