format: 1
kind: scenario
name: With its platform gone and none nearby, the beast leaves the game
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: fragile-barrier, at: [7, 6], side: se}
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
  beast: null
  seat: 1
