format: 1
kind: challenge
name: Hot Foot
description: There is a cool way through the lava, and a crate to fetch.
order: 10
track:
  ruleset: joyride
  theme: desert
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . # #
      # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # #
  start: {from: [14, 0], to: [18, 8], facing: e}
  checkpoints: [{from: [8, 0], to: [12, 8]}]
  tokens:
    - {type: lava, at: [7, 1], side: e}
    - {type: lava, at: [11, 3], side: e}
    - {type: lava, at: [6, 4], side: e}
    - {type: lava, at: [12, 4], side: e}
    - {type: lava, at: [7, 5], side: e}
    - {type: lava, at: [13, 6], side: e}
    - {type: lava, at: [10, 7], side: e}
    - {type: item, at: [6, 3]}
racers: [speedster]
setup:
  cars:
    - {at: [2, 4], facing: e, dice: [2, 1], spent: [hairpin-turn, feather, quick-shift]}
dice: [3, 1, 2, 2, 3, 3, 3, 2, 3, 2, 2, 3, 3, 3, 3, 3, 3, 3]
allow: [lock, roll, damage, keep, pass]
show: [dice]
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 6 turns, rounds: 6}
  - {say: Do not get burnt, event: car_damaged, where: {cause: ground}, at_most: 0}
stars:
  - {say: Fetch the crate, event: item_gained, mark: [item]}
  - {say: At most 4 turns, rounds: 4}
solution:
  - {lock: [1], steer: left}
  - {roll: 2, steer: right}
  - {roll: 3}
  - {lock: [1], steer: left}
  - {roll: 2, steer: right}
  - {lock: [1]}
