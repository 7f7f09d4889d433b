format: 1
kind: challenge
name: Slalom
description: Three gates in a row. Stop where the next one is easy.
order: 5
track:
  ruleset: drift-derby
  theme: winter
  options: {wobble: 0}
  map:
    layout: table
    size: [900, 500]
    banners:
      - {from: [20, 20], to: [880, 20]}
      - {from: [880, 20], to: [880, 480]}
      - {from: [880, 480], to: [20, 480]}
      - {from: [20, 480], to: [20, 20]}
  tokens:
    - {type: toy-gem, at: [450, 390]}
    - {type: toy-gem, at: [640, 150]}
setup:
  cars: {red: [110, 110], blue: [170, 260], green: [300, 190], yellow: [480, 300], purple: [620, 260]}
dice: [blue, green, green, yellow, yellow, purple]
show: [dice]
allow: [roll, flick]
goal: {say: Pass three gates in a row, event: flick_succeeded, at_least: 3}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect a gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Collect both gems, event: token_touched, where: {node: toy-gem*}, different: node, at_least: 2}
solution:
  - {flick: red, angle: 39.6, power: 0.302}
  - {flick: blue, angle: 346.2, power: 0.251}
  - {flick: red, angle: 304.8, power: 0.22}
