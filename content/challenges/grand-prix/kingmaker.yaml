format: 1
kind: challenge
name: Kingmaker
description: It is Morris's birthday. Slow René down, and do not win yourself.
order: 9
track:
  ruleset: grand-prix
  theme: candy
  map:
    layout: path
    squares: 20
    route: [[260, 130], [90, 110], [0, 190], [90, 290], [500, 290], [610, 150], [500, 0], [200, 0]]
  tokens:
    - {type: glass, at: 7}
    - {type: tacks, at: 12}
    - {type: skidded-car, at: 14}
    - {type: mud, at: 19}
players: 3
setup: {squares: [0, 5, 1]}
rivals:
  - [{play: 1}, {play: 5}, {play: 6}, {play: 4}, {play: 2}, {play: 3}]
  - [{play: 1}, {play: 6}, {play: 3}, {play: 2}, {play: 4}, {play: 5}]
show: [rivals]
goal: {say: Help Morris to win, event: match_won, seat: 2, mark: [car-2]}
limits:
  - {say: At most 6 cards, rounds: 6}
stars:
  - {say: Never get blocked, event: car_blocked, at_most: 0}
  - {say: Bump René twice, event: car_bumped, seat: 1, where: {by: 0}, at_least: 2}
solution: [{play: 5}, {play: 1}, {play: 4}, {play: 6}, {play: 2}, {play: 3}]
