format: 1
kind: lesson
name: "Joyride: Ramming"
description: Shunt, swipe and shove your rivals out of the way.
order: 6
image: joyride/ui/crash
then: joyride/duel-of-the-crates
track:
  ruleset: joyride
  theme: speedway
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . #
       # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # #
  start: {from: [1, 0], to: [4, 7], facing: e}
  checkpoints: [{from: [13, 0], to: [16, 7]}]
  tokens:
    - {type: lava, at: [11, 2], side: e}
players: 2
setup:
  cars:
    - {at: [6, 5], facing: e, gear: 2}
    - {at: [10, 5], facing: e, gear: 1}
dice: [3, 2]
steps:
  - say: The blue car is right in front of you. Do not brake! Roll, and drive into its back.
    point_at: go
    solution: [{roll: 2}]
    strict: true
    until: {event: car_shunted, seat: 1}
  - say: That was a Shunt. You pushed it along for the rest of your move, and neither car was hurt.
  - say: Now it stands across your way. Roll, and hit its side.
    setup:
      cars:
        - {at: [6, 5], facing: e, gear: 2}
        - {at: [9, 5], facing: ne, gear: 1}
    dice: [3, 3]
    point_at: go
    solution: [{roll: 2}]
    strict: true
    until: {event: car_side_swiped, seat: 1}
  - say: A Side-Swipe! It swings round, and you drive on. Now it points somewhere new.
  - say: This time it is coming towards you. Roll, and see what happens.
    setup:
      cars:
        - {at: [6, 5], facing: e, gear: 2}
        - {at: [10, 5], facing: w, gear: 1}
    dice: [3, 2]
    point_at: go
    solution: [{roll: 2}]
    strict: true
    until: {event: car_hit_head_on, seat: 1}
  - say: Ouch! Nose to nose, both cars take damage. You also stop, and lose a gear. That is a
      Pile-Up.
  - say: Your turn to choose. Shunt the blue car into the lava! You will need a higher gear.
    setup:
      cars:
        - {at: [4, 2], facing: e, gear: 2}
        - {at: [7, 2], facing: e, gear: 1}
    dice: [2, 2, 2]
    solution: [{roll: 3}]
    until: {event: car_damaged, seat: 1}
    retry_on: [{event: turn_started, seat: 1}, car_damaged]
    retry: Not quite.
