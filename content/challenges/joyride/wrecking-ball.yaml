format: 1
kind: challenge
name: Wrecking Ball
description: A rocket opens the wall, but do not stand too close. Nitro does the rest.
order: 9
track:
  ruleset: joyride
  theme: city
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . # # # . . . . . . . . . . #
       # . . . . . . . . . # # # . . . . . . . . . . #
      # . . . . . . . . . . # # # . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . . . #
      # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # #
  start: {from: [17, 2], to: [20, 8], facing: e}
  checkpoints: [{from: [5, 2], to: [8, 8]}]
  tokens:
    - {type: lava, at: [18, 7], side: e}
    - {type: fragile-barrier, at: [10, 3], side: e}
    - {type: fragile-barrier, at: [11, 7], side: e}
racers: [van]
setup:
  cars:
    - {at: [2, 7], facing: e, dice: [1, 2], items: [rocket, nitro], spent: [bull-bars, toolbox, rummage]}
dice: [1, 2, 1, 2, 2, 3, 1, 3, 1, 2, 3, 2, 3, 2, 2, 3, 3, 3]
show: [dice]
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 5 turns, rounds: 5}
stars:
  - {say: Take no damage, event: car_damaged, at_most: 0}
  - {say: At most 3 turns, rounds: 3}
solution:
  - {use: nitro}
  - {use: rocket}
  - {roll: 3}
  - {roll: 3}
  - {lock: [2], steer: left}
