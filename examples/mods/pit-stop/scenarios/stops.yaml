format: 1
kind: scenario
name: A car that stops is mended, and its turn is over
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [18, 18], to: [21, 24]}]
  tokens: [{type: pit, at: [17, 20]}]
players: 2
setup:
  cars:
    - {at: [15, 20], facing: e, lost: [lock, item, lock]}
    - {at: [15, 22], facing: e}
dice: [3, 3]
actions:
  - {roll: 2}
  - {roll: 2, refused: Will you end your turn here}
  - {answer: stop}
expect:
  fronts: [[17, 20], [15, 22]]
  lost: [[lock], []]
  seat: 1
