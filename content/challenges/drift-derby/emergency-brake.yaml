format: 1
kind: challenge
name: Emergency Brake
description: The pad will throw you at the banner. Put the drift block in your way.
order: 2
track:
  ruleset: drift-derby
  theme: speedway
  options: {wobble: 0}
  map:
    layout: table
    size: [760, 420]
    banners:
      - {from: [20, 20], to: [740, 20]}
      - {from: [740, 20], to: [740, 400]}
      - {from: [740, 400], to: [20, 400]}
      - {from: [20, 400], to: [20, 20]}
  tokens:
    - {type: toy-booster, at: [330, 210], body: {size: [170, 130]}}
    - {type: toy-gem, at: [660, 120]}
setup:
  cars: {red: [170, 210], blue: [500, 275], green: [500, 145]}
dice: [blue, green]
allow: [roll, flick, drift_block, remove_block]
goal: {say: Slide between blue and green, event: flick_succeeded}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Red stops in the ring, node: red, at: [650, 110], within: 60}
solution: [{drift_block: [680.0, 215.0], angle: 125.0}, {flick: red, angle: 354.6, power: 0.073}]
