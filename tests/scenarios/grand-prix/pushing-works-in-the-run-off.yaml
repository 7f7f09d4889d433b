format: 1
kind: scenario
track: ../../../examples/grand-prix/short-road.yaml
players: 2
setup: {squares: [12, 11]}
actions:
  - {seat: 0, play: 2}
  - {seat: 1, play: 3}
expect:
  squares: [13, 14]
  winners: [1]
