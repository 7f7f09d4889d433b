format: 1
kind: scenario
track: ../../../examples/grand-prix/short-road.yaml
players: 2
setup: {squares: [11, 0]}
actions:
  - {seat: 0, play: 1}
  - {seat: 1, play: 2}
expect:
  squares: [12, 2]
  finished: false
