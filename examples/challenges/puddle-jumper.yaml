format: 1
kind: challenge
name: Puddle Jumper
description: Three cards are enough, if they are the right ones.
track:
  ruleset: grand-prix
  map: {layout: path, squares: 12}
  tokens: [{type: mud, at: 6}, {type: mud, at: 9}, {type: mud, at: 11}]
limits:
  - {say: At most 5 cards, rounds: 5}
stars:
  - {say: Never get blocked, event: car_blocked, at_most: 0}
  - {say: At most 3 cards, rounds: 3}
solution: [{play: 4}, {play: 6}, {play: 5}]
