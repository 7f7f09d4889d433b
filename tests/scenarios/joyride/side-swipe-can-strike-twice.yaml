format: 1
kind: scenario
name: An end that is swung into the attacker's way is struck again
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [7, 6], facing: nw}
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[9, 6], [8, 7]]
  facings: [e, e]
