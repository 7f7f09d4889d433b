format: 1
kind: scenario
name: When its whole platform breaks, the beast leaps to a nearby one
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: fragile-barrier, at: [7, 6], side: se}
    - {type: barrier, at: [12, 6], side: e}
    - {type: hippaboon, at: [7, 6]}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  beast: [12, 6]
