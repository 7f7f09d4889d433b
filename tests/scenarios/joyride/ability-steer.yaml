format: 1
kind: scenario
name: Hairpin Turn is an extra steer
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
racers: [speedster]
setup:
  cars:
    - {at: [5, 6], facing: e, gear: 3}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1, 1]
actions:
  - {ability: hairpin-turn, steer: left}
  - {roll: 3, steer: left}
expect:
  facings: [nw, e]
