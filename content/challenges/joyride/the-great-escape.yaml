format: 1
kind: challenge
name: The Great Escape
description: The beast guards the only jump. You have one Afterburner.
order: 6
track:
  ruleset: joyride
  theme: desert
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . # # . . . . . . . . . #
      # . . . . . . . . . . . . . # # . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . r r r . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . . . . #
      # # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # # #
    legend: {r: rock}
    jumps:
      - {at: [12, 5], side: e}
  start: {from: [19, 2], to: [22, 8], facing: e}
  checkpoints: [{from: [4, 2], to: [7, 8]}]
  tokens:
    - {type: lava, at: [13, 5], side: e}
    - {type: lava, at: [14, 6], side: e}
    - {type: lava, at: [14, 7], side: e}
    - {type: hippaboon, at: [10, 6]}
setup:
  cars:
    - {at: [2, 7], facing: e, dice: [2, 1], spent: [floor-it, double-clutch]}
dice: [3, 1, 3, 3, 3, 3, 3, 1, 3, 3, 2, 1, 3, 3, 1, 3, 2, 1]
show: [dice]
goal: {say: Reach the finish line, event: match_won}
limits:
  - {say: At most 6 turns, rounds: 6}
stars:
  - {say: Take no damage, event: car_damaged, at_most: 0}
  - {say: At most 3 turns, rounds: 3}
solution:
  - {lock: [2], steer: left}
  - {roll: 2, steer: right}
  - {ability: afterburner}
  - {roll: 3}
  - {lock: [1, 3]}
