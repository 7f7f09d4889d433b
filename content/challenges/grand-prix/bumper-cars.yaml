format: 1
kind: challenge
name: Bumper Cars
description: You can see René's cards. The lower card drives first.
order: 5
track:
  ruleset: grand-prix
  theme: speedway
  map:
    layout: path
    squares: 18
    route: [[0, 40], [140, 0], [300, 60], [480, 0], [590, 130], [480, 260], [300, 200], [140, 260], [0, 220]]
  tokens:
    - {type: skidded-car, at: 5}
    - {type: mud, at: 8}
    - {type: pothole, at: 12}
players: 2
setup: {squares: [0, 2]}
rivals:
  - [{play: 5}, {play: 6}, {play: 2}, {play: 4}, {play: 1}, {play: 3}]
show: [rivals]
goal: {say: Win the race, event: match_won}
limits:
  - {say: At most 6 cards, rounds: 6}
stars:
  - {say: Bump a car, event: car_bumped, seat: any, where: {by: 0}}
  - {say: Bump a car 3 times, event: car_bumped, seat: any, where: {by: 0}, at_least: 3}
solution: [{play: 2}, {play: 4}, {play: 3}, {play: 5}, {play: 6}]
