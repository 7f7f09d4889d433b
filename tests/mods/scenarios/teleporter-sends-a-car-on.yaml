format: 1
kind: scenario
name: The move goes on from the partner, and a pad with no charge left is only a pad
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [23, 9], to: [30, 9]}]
  tokens:
    - {type: teleporter, name: near, at: [16, 20], properties: {partner: far, charges: 1}}
    - {type: teleporter, name: far, at: [20, 22], properties: {partner: near}}
players: 2
setup:
  cars:
    - {at: [15, 20], facing: e, gear: 2}
    - {at: [13, 20], facing: e, gear: 2}
dice: [1, 2, 2, 2]
actions:
  - {roll: 2}
  - {roll: 2}
expect:
  fronts: [[22, 22], [17, 20]]
