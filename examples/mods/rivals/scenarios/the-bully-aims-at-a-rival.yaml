format: 1
kind: scenario
track: grand-prix/classic
players: 2
setup: {squares: [3, 5]}
actions:
  - {seat: 0, bot: bully}
  - {seat: 1, play: 4}
expect:
  squares: [5, 8]
