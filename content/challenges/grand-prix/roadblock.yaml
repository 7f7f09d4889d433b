format: 1
kind: challenge
name: Roadblock
description: René's plan misses every obstacle. One bump can spoil it all.
order: 7
track:
  ruleset: grand-prix
  theme: city
  map:
    layout: path
    squares: 19
    route: [[0, 0], [60, 260], [220, 280], [280, 20], [440, 0], [500, 260], [660, 280], [720, 120]]
  tokens:
    - {type: pothole, at: 2}
    - {type: rock-slide, at: 5}
    - {type: glass, at: 10}
    - {type: tacks, at: 13}
    - {type: skidded-car, at: 15}
players: 2
setup: {squares: [0, 3]}
rivals:
  - [{play: 6}, {play: 5}, {play: 3}, {play: 1}, {play: 2}, {play: 4}]
show: [rivals]
goal: {say: Win the race, event: match_won}
limits:
  - {say: At most 6 cards, rounds: 6}
stars:
  - {say: René gets blocked 2 times, event: car_blocked, seat: 1, at_least: 2}
  - {say: René gets blocked 4 times, event: car_blocked, seat: 1, at_least: 4}
solution: [{play: 3}, {play: 1}, {play: 2}, {play: 6}, {play: 4}, {play: 5}]
