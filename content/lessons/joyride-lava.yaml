format: 1
kind: lesson
name: "Joyride: Lava"
description: Drive round it, pay to cross it, or pour it yourself.
order: 9
image: joyride/lava
then: joyride/crater-circuit
track:
  ruleset: joyride
  theme: desert
  players: [2]
  laps: 1
  options: {eruption: true}
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . # # . . . . . #
       # . . . . . . . . . . # c # . . . . . #
      # . . . . . . . . . . . # # . . . . . #
       # . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . #
      # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # #
    legend: {c: crater}
  start: {from: [1, 0], to: [5, 8], facing: e}
  checkpoints: [{from: [14, 0], to: [18, 8]}]
  tokens:
    - {type: lava, at: [9, 6], side: e}
players: 1
setup:
  cars:
    - {at: [6, 6], facing: e, gear: 2}
dice: [1, 2]
steps:
  - say: Lava does not stop you, but it burns. Roll, and dip your nose in.
    point_at: go
    solution: [{roll: 2}]
    strict: true
    until: car_damaged
  - say: Each hex of lava that you enter costs one damage. Pick a slot to lose.
    solution: [{damage: lock}]
    allow: [damage]
    until: slot_lost
  - say: Let's go back. This time, click the arrow that points left, then roll.
    setup:
      cars:
        - {at: [6, 6], facing: e, gear: 2}
    dice: [1, 1]
    point_at: steer-left
    solution: [{roll: 2, steer: left}]
    strict: true
    until: dice_rolled
  - say: Not a scratch! But if lava is the shortest way, it may be worth a slot.
  - say: On some tracks the volcano erupts whenever you take a gate. Roll, and drive through the
      checkpoint.
    setup:
      cars:
        - {at: [14, 5], facing: e, gear: 2}
    dice: [2, 1]
    point_at: go
    solution: [{roll: 2}]
    strict: true
    until: checkpoint_taken
  - say: Now you pour the lava. Click a marked place beside the crater.
    solution: [{lava: [12, 5], side: e}]
    allow: [lava]
    until: lava_placed
  - say: New lava must touch the crater's rim or other lava. Lead it into your rivals' way, or over
      a barrier to open a short cut.
