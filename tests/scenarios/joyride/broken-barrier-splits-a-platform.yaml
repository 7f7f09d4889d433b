format: 1
kind: scenario
name: When a platform splits, the beast may be put on any of its pieces
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [5, 5]}
    - {type: fragile-barrier, at: [6, 5], side: e}
players: 2
setup:
  cars:
    - {at: [6, 7], facing: ne}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {roll: 2}
  - {beast: [4, 5]}
expect:
  beast: [4, 5]
  platform: 2
  seat: 1
