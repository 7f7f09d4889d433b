format: 1
kind: challenge
name: Leap of Faith
description: After a jump you fly for the rest of that move. Make it a long one.
order: 4
track:
  ruleset: joyride
  theme: seaside
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # #
      w w # # # # # # # # # # # # # # # # # # w w
       # . . . . . . . . . . . . . . . . . . . # w
      # . . . . . . . . . # w w w w . . . . . . #
       # . . . . . . . . . . . . . . . . . . . # w
      # . . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . # w w w w . . . . . # w
      w w # # # # # # # # # w w w w # # # # # w w
       # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # #
    legend: {w: water}
    jumps:
      - {at: [9, 5], side: e}
      - {at: [10, 6], side: e}
  start: {from: [16, 2], to: [19, 8], facing: e}
  checkpoints: [{from: [6, 2], to: [9, 8]}]
  tokens:
    - {type: lava, at: [9, 3], side: e}
    - {type: lava, at: [11, 3], side: e}
    - {type: lava, at: [10, 5], side: e}
    - {type: lava, at: [12, 5], side: e}
    - {type: lava, at: [11, 6], side: e}
    - {type: lava, at: [13, 6], side: e}
racers: [buggy]
setup:
  cars:
    - {at: [2, 6], facing: e, dice: [3, 1], spent: [bunny-hop, handbrake, lucky-dice]}
dice: [1, 2, 2, 1, 1, 3, 3, 2, 2, 3, 1, 1, 2, 1, 2, 1, 1, 3]
show: [dice]
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 5 turns, rounds: 5}
stars:
  - {say: Take no damage, event: car_damaged, at_most: 0}
  - {say: At most 3 turns, rounds: 3}
solution:
  - {roll: 2}
  - {roll: 3}
  - {roll: 4}
