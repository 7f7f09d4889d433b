format: 1
kind: scenario
track: ../../../examples/grand-prix/short-road.yaml
players: 2
setup: {squares: [4, 2]}
actions:
  - {seat: 0, play: 2}
  - {seat: 1, play: 2}
expect:
  squares: [4, 2]
