format: 1
kind: challenge
name: Clear the Brook
description: Fly over the water, and land without running into the banner.
order: 7
track:
  ruleset: drift-derby
  theme: countryside
  options: {wobble: 0}
  map:
    layout: table
    size: [900, 420]
    banners:
      - {from: [20, 20], to: [880, 20]}
      - {from: [880, 20], to: [880, 400]}
      - {from: [880, 400], to: [20, 400]}
      - {from: [20, 400], to: [20, 20]}
  tokens:
    - {type: toy-ramp, at: [300, 140]}
    - {type: toy-brook, at: [420, 115], body: {size: [130, 190]}}
    - {type: toy-brook, at: [420, 305], body: {size: [130, 190]}}
    - {type: toy-gem, at: [560, 200]}
setup:
  cars: {red: [130, 90], blue: [620, 270], green: [620, 60]}
dice: [blue, green]
allow: [roll, flick]
goal: {say: Slide between blue and green, event: flick_succeeded}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Red stops in the ring, node: red, at: [740, 250], within: 55}
solution: [{flick: red, angle: 14.4, power: 0.484}]
