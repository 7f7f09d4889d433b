format: 1
kind: scenario
name: A car in reverse has no Lock phase
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [8, 6], facing: e, gear: 0, dice: [2]}
    - {at: [3, 10], facing: e, gear: 1}
expect:
  choice: roll
