format: 1
kind: challenge
name: Fork in the Road
description: The short cut has a price. Count both ways before you start.
order: 2
track:
  ruleset: grand-prix
  theme: desert
  map:
    layout: path
    squares: 26
    route: [[0, 0], [330, -10], [560, 20], [640, 150], [540, 280], [280, 290], [0, 280]]
    forks: [{from: 7, to: 19, squares: 4, name: Short cut}]
  tokens:
    - {type: rock-slide, at: 4}
    - {type: glass, at: 6}
    - {type: tacks, at: 12}
    - {type: skidded-car, at: 20}
    - {type: mud, at: 24}
    - {type: pothole, at: 103}
    - {type: miss-a-turn, at: 104}
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 9 cards, rounds: 9}
stars:
  - {say: At most 6 cards, rounds: 6}
  - {say: At most 5 cards, rounds: 5}
solution: [{play: 2}, {play: 3}, {play: 4}, {drive_to: 102}, {play: 5}, {play: 6}]
