format: 1
kind: challenge
name: Stepping Stones
description: You cannot stop on an obstacle. Find an order for your six cards.
order: 1
track:
  ruleset: grand-prix
  theme: countryside
  map:
    layout: path
    squares: 20
    route: [[0, 0], [250, -20], [520, 0], [610, 120], [520, 240], [250, 260], [0, 240]]
  tokens:
    - {type: pothole, at: 3}
    - {type: rock-slide, at: 6}
    - {type: glass, at: 10}
    - {type: tacks, at: 15}
    - {type: skidded-car, at: 19}
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 9 cards, rounds: 9}
stars:
  - {say: Never get blocked, event: car_blocked, at_most: 0}
  - {say: Stop on square 13, event: car_moved, where: {end: 13}, mark: [13]}
solution: [{play: 1}, {play: 4}, {play: 2}, {play: 6}, {play: 3}, {play: 5}]
