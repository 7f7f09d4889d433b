format: 1
kind: scenario
name: When a platform only shrinks, the beast must leave it
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [4, 5]}
    - {type: fragile-barrier, at: [2, 5], side: e}
players: 2
setup:
  cars:
    - {at: [2, 7], facing: ne}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  beast: [8, 5]
  seat: 1
