format: 1
kind: scenario
name: It explodes on a rival, and on no other hex
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [18, 18], to: [21, 24]}]
players: 2
setup:
  cars:
    - {at: [15, 20], facing: e, items: [homing-missile]}
    - {at: [22, 22], facing: e}
actions:
  - {use: homing-missile, at: [18, 20], refused: "a hex such as [22, 22]"}
  - {use: homing-missile, at: [22, 22]}
expect:
  damage: [0, 1]
  used: [homing-missile]
