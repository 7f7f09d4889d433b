format: 1
kind: challenge
name: Tiptoe
description: After each turn, the beast bites whatever is next to its island.
order: 5
track:
  ruleset: joyride
  theme: countryside
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . r r r r . . . . . . . . . # #
      # . . . . . . . . r r r r . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . # #
      # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # #
    legend: {r: rock}
  start: {from: [16, 2], to: [19, 8], facing: e}
  checkpoints: [{from: [8, 2], to: [11, 8]}]
  tokens:
    - {type: hippaboon, at: [9, 5]}
racers: [speedster]
setup:
  cars:
    - {at: [2, 5], facing: e, dice: [1, 2], spent: [hairpin-turn, feather, quick-shift]}
dice: [1, 1, 3, 3, 2, 2, 3, 2, 2, 2, 2, 3, 2, 2, 3, 1, 3, 3]
show: [dice]
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 6 turns, rounds: 6}
stars:
  - {say: Do not get bitten, event: car_damaged, where: {cause: beast}, at_most: 0}
  - {say: At most 3 turns, rounds: 3}
solution:
  - {lock: [1]}
  - {roll: 2, steer: left}
  - {lock: [1, 1], steer: right}
  - {roll: 3}
  - {roll: 4}
