format: 1
kind: scenario
name: A car that is pushed halfway off a jump swings over too
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [7, 4], facing: se, gear: 1}
    - {at: [8, 6], facing: se}
dice: [1]
actions:
  - {roll: 1}
expect:
  fronts: [[7, 5], [8, 7]]
  facings: [se, e]
