format: 1
kind: challenge
name: Thanks for the Push
description: Being bumped costs a square. Sometimes it is the square that you need.
order: 6
track:
  ruleset: grand-prix
  theme: seaside
  map:
    layout: path
    squares: 24
    route: [[0, 0], [250, -20], [520, 0], [610, 120], [520, 240], [250, 260], [0, 240]]
  tokens:
    - {type: mud, at: 2}
    - {type: pothole, at: 4}
    - {type: rock-slide, at: 6}
    - {type: glass, at: 12}
    - {type: tacks, at: 18}
    - {type: ladder-up, at: 9, traits: {leads_to: 17}}
players: 2
setup: {squares: [3, 0]}
rivals:
  - [{play: 3}, {play: 6}, {play: 4}, {play: 5}, {play: 2}, {play: 1}]
show: [rivals]
goal: {say: Win the race, event: match_won}
limits:
  - {say: At most 7 cards, rounds: 7}
stars:
  - {say: Never get blocked, event: car_blocked, at_most: 0}
  - {say: At most 5 cards, rounds: 5}
solution: [{play: 2}, {play: 4}, {play: 5}, {play: 6}]
