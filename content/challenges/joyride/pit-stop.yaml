format: 1
kind: challenge
name: Pit Stop
description: You can see the dice to come. Lock and shift, so that the sum fits.
order: 1
track:
  ruleset: joyride
  theme: speedway
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . # #
      # . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . # #
      # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # #
  start: {from: [2, 0], to: [5, 6], facing: e}
  checkpoints: [{from: [5, 0], to: [8, 6]}]
setup:
  cars:
    - {at: [6, 3], facing: e, dice: [1, 3], spent: [afterburner, floor-it, double-clutch]}
dice: [1, 3, 3, 1, 2, 2, 2, 3, 1, 1, 3, 2, 3, 1, 2, 3, 1, 3]
show: [dice]
goal: {say: Stop with your nose on the mark, summary: {fronts: [[16, 3]]}, mark: [[16, 3]]}
limits:
  - {say: At most 4 turns, rounds: 4}
  - {say: Do not smash, event: car_smashed, at_most: 0}
stars:
  - {say: At most 3 turns, rounds: 3}
  - {say: At most 2 turns, rounds: 2}
solution:
  - {roll: 2}
  - {roll: 3}
