format: 1
kind: challenge
name: Up the Ladder
description: The highest card is not always the quickest.
order: 4
track:
  ruleset: grand-prix
  theme: candy
  map:
    layout: path
    squares: 28
    route: [[0, 0], [400, 0], [480, 70], [400, 140], [80, 140], [0, 210], [80, 280], [480, 280]]
  tokens:
    - {type: glass, at: 3}
    - {type: tacks, at: 6}
    - {type: skidded-car, at: 9}
    - {type: mud, at: 21}
    - {type: ladder-up, at: 7, traits: {leads_to: 15}}
    - {type: ladder-up, at: 17, traits: {leads_to: 25}}
    - {type: slide-down, at: 20, traits: {leads_to: 11}}
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 8 cards, rounds: 8}
stars:
  - {say: At most 5 cards, rounds: 5}
  - {say: At most 4 cards, rounds: 4}
solution: [{play: 1}, {play: 6}, {play: 2}, {play: 4}]
