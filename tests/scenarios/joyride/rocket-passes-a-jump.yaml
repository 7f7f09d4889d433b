format: 1
kind: scenario
name: A fired item goes through a jump, and does not fly over what is beyond
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [7, 5], facing: se, items: [rocket]}
    - {at: [10, 10], facing: e}
actions:
  - {use: rocket}
expect:
  damage: [0, 1]
