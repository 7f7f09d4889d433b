format: 1
kind: scenario
name: Its attacks do not damage fragile barriers, which are part of the platform
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [4, 5]}
    - {type: fragile-barrier, at: [6, 5], side: e}
players: 2
setup:
  cars:
    - {at: [12, 8], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 1}
  - {roll: 1}
expect:
  platform: 6
  tokens: {fragile-barrier: [[6, 5]]}
