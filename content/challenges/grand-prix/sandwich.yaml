format: 1
kind: challenge
name: Sandwich
description: One rival is ahead, and one is behind.
order: 8
track:
  ruleset: grand-prix
  theme: moon
  map:
    layout: path
    squares: 20
    route: [[0, 40], [140, 0], [300, 60], [480, 0], [590, 130], [480, 260], [300, 200], [140, 260], [0, 220]]
  tokens:
    - {type: rock-slide, at: 5}
    - {type: glass, at: 11}
    - {type: tacks, at: 15}
players: 3
setup: {squares: [2, 0, 4]}
rivals:
  - [{play: 2}, {play: 5}, {play: 6}, {play: 1}, {play: 4}, {play: 3}]
  - [{play: 5}, {play: 1}, {play: 2}, {play: 4}, {play: 3}, {play: 6}]
show: [rivals]
goal: {say: Win the race, event: match_won}
limits:
  - {say: At most 6 cards, rounds: 6}
stars:
  - {say: Never get bumped, event: car_bumped, at_most: 0}
  - {say: Bump both rivals, event: car_bumped, seat: any, where: {by: 0}, different: seat, at_least: 2}
solution: [{play: 1}, {play: 5}, {play: 2}, {play: 4}, {play: 3}, {play: 6}]
