format: 1
kind: scenario
name: Lava opens the hexes of a closed area that it covers, and the rest stay barriers
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
options: {eruption: true}
setup:
  cars:
    - {at: [5, 2], facing: ne, gear: 1}
    - {at: [12, 3], facing: sw, gear: 1}
dice: [1, 2]
actions:
  - {roll: 1}
  - {lava: [11, 4], side: e}
  - {roll: 1}
expect:
  fronts: [[5, 1], [11, 5]]
  damage: [0, 1]
