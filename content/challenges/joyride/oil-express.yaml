format: 1
kind: challenge
name: Oil Express
description: A slick slides you one hex further for each gear. Use that!
order: 3
track:
  ruleset: joyride
  theme: city
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . # # # . . . . . . . . . . . . #
      # . . . . . . . . . # # # . . . . . . . . . . . #
       # # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # # #
  start: {from: [18, 2], to: [21, 9], facing: e}
  checkpoints: [{from: [9, 2], to: [12, 9]}]
  tokens:
    - {type: oil-slick, at: [5, 5]}
    - {type: oil-slick, at: [12, 5]}
racers: [van]
setup:
  cars:
    - {at: [2, 7], facing: e, dice: [2, 1], spent: [bull-bars, toolbox, rummage]}
dice: [2, 3, 3, 2, 3, 2, 1, 3, 1, 2, 3, 3, 1, 2, 2, 2, 1, 2]
show: [dice]
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 5 turns, rounds: 5}
stars:
  - {say: At most 3 turns, rounds: 3}
  - {say: At most 2 turns, rounds: 2}
solution:
  - {lock: [2]}
  - {roll: 2, steer: left}
  - {roll: 3, steer: right}
