format: 1
kind: challenge
name: Hot Shove
description: Hit a car from behind, and you push it. Its driver will not wait.
order: 2
track:
  ruleset: joyride
  theme: moon
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . # #
      # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # #
  start: {from: [2, 2], to: [5, 8], facing: e}
  checkpoints: [{from: [16, 2], to: [19, 8]}]
  tokens:
    - {type: lava, at: [13, 5], side: e}
    - {type: lava, at: [15, 5], side: e}
players: 2
setup:
  cars:
    - {at: [3, 7], facing: e, dice: [2, 3], spent: [afterburner, floor-it, double-clutch]}
    - {at: [7, 5], facing: e, gear: 1}
dice: [1, 3, 3, 3, 2, 2, 3, 3, 3, 3, 3, 2, 3, 3, 3, 2, 2, 3]
rivals: [{roll: 0}, {roll: 1}]
show: [dice, rivals]
goal: {say: Push the blue car into the lava, event: car_damaged, seat: 1, where: {cause: ground}, mark: [car-1]}
limits:
  - {say: At most 2 turns, rounds: 2}
stars:
  - {say: Take no damage, event: car_damaged, at_most: 0}
  - {say: Push it 2 hexes deep, event: car_damaged, seat: 1, where: {cause: ground}, at_least: 2}
solution:
  - {lock: [2], steer: left}
  - {roll: 1}
  - {roll: 2, steer: right}
