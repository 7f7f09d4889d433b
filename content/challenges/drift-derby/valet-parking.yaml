format: 1
kind: challenge
name: Valet Parking
description: The further you pull, the further you slide.
order: 1
track:
  ruleset: drift-derby
  theme: city
  options: {wobble: 0}
  map:
    layout: table
    size: [720, 420]
    banners:
      - {from: [20, 20], to: [700, 20]}
      - {from: [700, 20], to: [700, 400]}
      - {from: [700, 400], to: [20, 400]}
      - {from: [20, 400], to: [20, 20]}
  tokens:
    - {type: toy-gem, at: [400, 262]}
setup:
  cars: {red: [170, 170], blue: [340, 300], green: [340, 110]}
dice: [blue, green]
allow: [roll, flick]
goal: {say: Slide between blue and green, event: flick_succeeded}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Red stops in the ring, node: red, at: [500, 300], within: 70}
solution: [{flick: red, angle: 19.0, power: 0.234}]
