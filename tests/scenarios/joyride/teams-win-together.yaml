format: 1
kind: scenario
name: A team wins when either of its cars does
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 4
options: {teams: true}
setup:
  cars:
    - {at: [3, 4], facing: e}
    - {at: [6, 13], facing: e, checkpoints: 1, laps: 1}
    - {at: [3, 6], facing: e}
    - {at: [3, 8], facing: e}
  initiative: [1, 0, 2, 3]
actions:
  - {roll: 2, steer: left}
expect:
  finished: true
  winners: [1, 3]
