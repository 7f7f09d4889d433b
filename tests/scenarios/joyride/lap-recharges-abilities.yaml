format: 1
kind: scenario
name: A lap recharges one ability for each car that finished it before
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 3
setup:
  cars:
    - {at: [6, 13], facing: e, gear: 1, checkpoints: 1, spent: [afterburner, floor-it]}
    - {at: [3, 4], facing: e, laps: 1}
    - {at: [3, 6], facing: e}
dice: [1]
actions:
  - {roll: 1, steer: left}
  - {recharge: floor-it}
expect:
  spent: [[afterburner], [], []]
  seat: 1
