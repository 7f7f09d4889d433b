format: 1
kind: scenario
name: A landing enters the hexes that it lands on, and no others
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [8, 7], side: e}
    - {type: lava, at: [10, 10], side: e}
players: 2
setup:
  cars:
    - {at: [8, 6], facing: se}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[10, 10], [3, 10]]
  damage: [1, 0]
