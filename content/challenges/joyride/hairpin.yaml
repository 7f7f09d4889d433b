format: 1
kind: challenge
name: Hairpin
description: Above gear 2 you steer only once in a turn. When will you brake?
order: 8
track:
  ruleset: joyride
  theme: winter
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . # # #
      # . . . . . . . . . . . . . . . # #
       # . . . . . . . . . . . . . . . # #
      # # # # # # # # # # # # # . . . . #
       # . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . # #
       # . . . . . . . . . . . . . . # # #
      # # # # # # # # # # # # # # # # # #
  start: {from: [6, 0], to: [8, 4], facing: w}
  checkpoints: [{from: [12, 4], to: [17, 4]}]
setup:
  cars:
    - {at: [3, 6], facing: e, dice: [3, 2, 2, 1], spent: [afterburner, floor-it, double-clutch]}
dice: [2, 1, 3, 2, 1, 2, 3, 1, 2, 2, 3, 1, 2, 3, 1, 3, 2]
show: [dice]
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 7 turns, rounds: 7}
stars:
  - {say: Take no damage, event: car_damaged, at_most: 0}
  - {say: At most 4 turns, rounds: 4}
solution:
  - {roll: 3}
  - {roll: 3}
  - {lock: [1], steer: left}
  - {roll: 2, steer: left}
  - {lock: [1, 3], steer: left}
