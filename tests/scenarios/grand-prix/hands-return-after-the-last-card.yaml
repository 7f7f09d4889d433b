format: 1
kind: scenario
track: {ruleset: grand-prix, map: {layout: path, squares: 40}}
players: 2
actions:
  - {seat: 0, play: 1}
  - {seat: 1, play: 6}
  - {seat: 0, play: 2}
  - {seat: 1, play: 5}
  - {seat: 0, play: 3}
  - {seat: 1, play: 4}
  - {seat: 0, play: 4}
  - {seat: 1, play: 3}
  - {seat: 0, play: 5}
  - {seat: 1, play: 2}
  - {seat: 0, play: 6}
  - {seat: 1, play: 1}
expect:
  hands: [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6]]
  round: 7
