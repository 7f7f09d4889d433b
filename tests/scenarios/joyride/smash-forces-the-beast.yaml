format: 1
kind: scenario
name: A Smash into its platform makes that player move the beast, and control stays put
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [8, 5]}
players: 2
setup:
  cars:
    - {at: [11, 5], facing: w}
    - {at: [3, 10], facing: e, gear: 1}
  control: 1
dice: [1, 1]
actions:
  - {roll: 2}
  - {seat: 0, beast: [15, 5]}
expect:
  beast: [15, 5]
  control: 1
  choice: damage
