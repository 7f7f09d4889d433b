format: 1
kind: scenario
name: With its platform all under lava and none nearby, the beast leaves the game
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [1, 8], side: se}
    - {type: hippaboon, at: [1, 8]}
    - {type: lava, at: [2, 8], side: e}
players: 2
options: {eruption: true}
setup:
  cars:
    - {at: [5, 2], facing: ne, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1]
actions:
  - {roll: 1}
  - {lava: [1, 8], side: se}
expect:
  beast: null
