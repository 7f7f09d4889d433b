format: 1
kind: scenario
name: The first car to finish a lap recharges nothing
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [6, 13], facing: e, gear: 1, checkpoints: 1, spent: [afterburner]}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1]
actions:
  - {roll: 1, steer: left}
expect:
  spent: [[afterburner], []]
  laps: [1, 0]
  seat: 1
