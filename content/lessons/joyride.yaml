format: 1
kind: lesson
name: Joyride
description: Shift gear, lock your dice, and brake before the wall.
order: 5
then: joyride/wonder-zoo-classic
track:
  name: Driving test
  ruleset: joyride
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . . . . #
      # . . . . # # # # # # # # # # # # # . . . . . . #
       # . . . . # # # # # # # # # # # # # . . . . . . #
      # . . . . # # # # # # # # # # # # # . . . . . . #
       # . . . . # # # # # # # # # # # # # . . . . . . #
      # . . . . . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . . . . #
      # # # # # # # # # # # # # # # # # # # # # # # # #
  start: {from: [17, 4], to: [24, 4], facing: ne}
  checkpoints: [{from: [10, 7], to: [13, 12], item: true}]
players: 2
setup:
  cars:
    - {at: [2, 10], facing: e, gear: 2}
    - {at: [16, 2], facing: w, gear: 1}
  initiative: [0, 1]
  supply: [nitro]
# A line for each round: your dice, then the blue car's.
dice: [
  1, 2, 1,
  2, 1, 1, 1,
  1, 1, 1,
  3, 3, 3,
]
steps:
  - say: You drive the red car. The dice say how far it goes. Press the red button to roll them!
    point_at: go
    solution: [{roll: 2}]
    strict: true
    until: dice_rolled
  - say: Let's go faster. In gear 3 you get three dice. Click gear 3, then roll.
    point_at: gear-3
    rivals: [{roll: 1}]
    solution: [{roll: 3}]
    strict: true
    until: dice_rolled
  - say: You can lock a die to use it again. Then you know just how far you go. Click the die with
      two dots, then press Drive.
    point_at: die-2
    rivals: [{roll: 1}]
    solution: [{lock: [2]}]
    strict: true
    until: dice_locked
  - say: The gold gate is a checkpoint. You must drive through it on every lap. Roll your other two
      dice!
    point_at: go
    solution: [{roll: 3}]
    strict: true
    until: checkpoint_taken
  - say: The checkpoint gave you a present. It is Nitro! Click it, then use it to zoom ahead.
    point_at: item-0
    solution: [{use: nitro}]
    strict: true
    until: item_used
  - say: Uh-oh, a wall! The red number warns that you might crash. Let's see what happens. Stay in
      gear 3 and roll.
    point_at: go
    rivals: [{roll: 1}]
    solution: [{roll: 3}]
    strict: true
    until: car_smashed
  - say: Smash! That breaks your car and slows you right down. Let's go back, and brake this time.
      Click gear 2, then roll.
    setup:
      cars:
        - {at: [17, 10], facing: e, dice: [2, 1, 1], checkpoints: 1}
        - {at: [13, 2], facing: w, gear: 1}
      initiative: [0, 1]
    dice: [1, 2, 1, 1, 1, 1, 2, 2]
    point_at: gear-2
    solution: [{roll: 2}]
    strict: true
    until: dice_rolled
  - say: Safe! Now turn the corner. Click the arrow that points left, then roll.
    point_at: steer-left
    rivals: [{roll: 1}]
    solution: [{roll: 2, steer: left}]
    strict: true
    until: dice_rolled
  - say: Now you choose. Drive over the finish line to win!
    rivals: [{roll: 1}]
    solution: [{roll: 2}]
    until: match_won
    retry_on: [car_smashed]
    retry: Bump! Have another go.
