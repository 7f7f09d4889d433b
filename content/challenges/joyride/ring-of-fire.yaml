format: 1
kind: challenge
name: Ring of Fire
description: No jump is in sight, but the Sand Flea has springs for legs.
order: 7
track:
  ruleset: joyride
  theme: candy
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . # # . . . . . #
       # . . . . . . . . . . . . # . . . . . # #
      # . . . . . . . . . . . . # # . . . . . #
       # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # #
  start: {from: [15, 0], to: [18, 7], facing: e}
  checkpoints: [{from: [12, 0], to: [15, 7]}]
  tokens:
    - {type: lava, at: [4, 1], side: e}
    - {type: lava, at: [6, 1], side: e}
    - {type: lava, at: [3, 2], side: e}
    - {type: lava, at: [8, 2], side: e}
    - {type: lava, at: [2, 3], side: e}
    - {type: lava, at: [8, 3], side: e}
    - {type: lava, at: [2, 4], side: e}
    - {type: lava, at: [9, 4], side: e}
    - {type: lava, at: [2, 5], side: e}
    - {type: lava, at: [8, 5], side: e}
    - {type: lava, at: [8, 6], side: e}
racers: [buggy]
setup:
  cars:
    - {at: [6, 4], facing: w, dice: [1, 2], spent: [lucky-dice]}
dice: [1, 3, 2, 3, 1, 1, 1, 3, 3, 2, 1, 3, 3, 3, 1, 1, 3, 3]
show: [dice]
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 6 turns, rounds: 6}
stars:
  - {say: Take no damage, event: car_damaged, at_most: 0}
  - {say: At most 3 turns, rounds: 3}
solution:
  - {roll: 1, steer: right}
  - {ability: handbrake, steer: right}
  - {ability: bunny-hop}
  - {roll: 2, steer: right}
  - {lock: [2, 3]}
