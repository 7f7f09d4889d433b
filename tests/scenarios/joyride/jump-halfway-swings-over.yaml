format: 1
kind: scenario
name: A car left halfway off a jump swings its other end over by the shortest way
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [8, 6], facing: se, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1]
actions:
  - {roll: 1}
expect:
  fronts: [[8, 7], [3, 10]]
  facings: [e, e]
