format: 1
kind: scenario
name: Lucky Dice throws the dice again before the lock
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
racers: [buggy]
setup:
  cars:
    - {at: [5, 6], facing: e, dice: [1, 1]}
    - {at: [3, 10], facing: e, gear: 1}
dice: [3, 2]
actions:
  - {ability: lucky-dice}
expect:
  dice: [[2, 3], []]
  choice: lock
