format: 1
kind: challenge
name: From the Back
description: Three rivals, a ladder and a slide. You start last.
order: 10
track:
  ruleset: grand-prix
  theme: desert
  map:
    layout: path
    squares: 25
    route: [[0, 0], [400, 0], [480, 70], [400, 140], [80, 140], [0, 210], [80, 280], [480, 280]]
  tokens:
    - {type: tacks, at: 9}
    - {type: skidded-car, at: 14}
    - {type: mud, at: 17}
    - {type: pothole, at: 24}
    - {type: ladder-up, at: 10, traits: {leads_to: 16}}
    - {type: slide-down, at: 19, traits: {leads_to: 12}}
players: 4
setup: {squares: [0, 3, 5, 7]}
rivals:
  - [{play: 2}, {play: 5}, {play: 6}, {play: 1}, {play: 4}, {play: 3}]
  - [{play: 6}, {play: 2}, {play: 5}, {play: 3}, {play: 1}, {play: 4}]
  - [{play: 5}, {play: 4}, {play: 3}, {play: 1}, {play: 2}, {play: 6}]
show: [rivals]
goal: {say: Win the race, event: match_won}
limits:
  - {say: At most 6 cards, rounds: 6}
stars:
  - {say: Bump two of the rivals, event: car_bumped, seat: any, where: {by: 0}, different: seat, at_least: 2}
  - {say: Bump all three, event: car_bumped, seat: any, where: {by: 0}, different: seat, at_least: 3}
solution: [{play: 5}, {play: 2}, {play: 3}, {play: 4}, {play: 1}, {play: 6}]
