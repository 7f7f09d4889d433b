format: 1
kind: challenge
name: Postman's Round
description: You have only three cards. Wasting one can be the right move.
order: 3
track:
  ruleset: grand-prix
  theme: winter
  rules: {cards: [2, 3, 5]}
  map:
    layout: path
    squares: 18
    route: [[260, 130], [90, 110], [0, 190], [90, 290], [500, 290], [610, 150], [500, 0], [200, 0]]
  tokens:
    - {type: tacks, at: 2}
    - {type: skidded-car, at: 4}
    - {type: mud, at: 10}
    - {type: pothole, at: 13}
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 10 cards, rounds: 10}
stars:
  - {say: Stop on 3 of the marked squares, event: car_moved, where: {end: {one_of: [3, 5, 14, 17]}}, different: end, at_least: 3, mark: [3, 5, 14, 17]}
  - {say: Stop on all 4, event: car_moved, where: {end: {one_of: [3, 5, 14, 17]}}, different: end, at_least: 4, mark: [3, 5, 14, 17]}
solution:
  - {play: 3}
  - {play: 2}
  - {play: 5}
  - {play: 2}
  - {play: 3}
  - {play: 5}
  - {play: 2}
  - {play: 3}
  - {play: 5}
