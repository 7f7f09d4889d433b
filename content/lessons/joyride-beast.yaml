format: 1
kind: lesson
name: "Joyride: The beast"
description: Keep clear of the Hippaboon, and set it on your rivals.
order: 11
image: joyride/hippaboon
then: joyride/abomination-alley
track:
  ruleset: joyride
  theme: countryside
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . #
       # . . . . . . r r . . . . r r . . . . #
      # . . . . . . . r r . . . . r r . . . #
       # . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . #
       # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # #
    legend: {r: rock}
  start: {from: [1, 0], to: [4, 7], facing: e}
  checkpoints: [{from: [15, 0], to: [18, 7]}]
  tokens:
    - {type: hippaboon, at: [8, 3]}
players: 2
setup:
  cars:
    - {at: [5, 5], facing: e, gear: 2}
    - {at: [12, 2], facing: e, gear: 1}
dice: [2, 1, 1]
steps:
  - say: That is the Hippaboon, on its platform. It looks friendly! Roll, and stop beside it.
    point_at: go
    solution: [{roll: 2}]
    strict: true
    until: dice_rolled
  - say: When everyone has had a turn, it attacks all that is next to its platform.
    rivals: [{roll: 1}]
    until: beast_attacked
  - say: It bit you! But you hold the control token, so you may move it. Send it to the platform
      beside the blue car.
    solution: [{beast: [14, 3]}]
    allow: [beast]
    until: beast_moved
  - say: The token goes to the next player in each round. Now pick a slot for that bite.
    solution: [{damage: lock}]
    allow: [damage]
    until: slot_lost
  - say: If you crash into its platform, or blast it, the beast must leap at once. Click your
      rocket, and fire it!
    setup:
      cars:
        - {at: [4, 3], facing: e, gear: 2, items: [rocket]}
        - {at: [13, 2], facing: e, gear: 1}
    dice: [1]
    point_at: item-0
    solution: [{use: rocket}]
    strict: true
    until: item_used
  - say: Off it goes, to bother the blue car. Driving past the beast is safe. Just do not stop next
      to it!
