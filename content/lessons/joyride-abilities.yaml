format: 1
kind: lesson
name: "Joyride: Abilities"
description: Every car has three tricks of its own.
order: 8
image: joyride/ui/ability-boost
then: joyride/jet-stream
track:
  ruleset: joyride
  theme: desert
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . . . . . . . . . . #
      # # # # # # # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # # # #
  start: {from: [19, 4], to: [22, 10], facing: e}
  checkpoints: [{from: [9, 4], to: [12, 10]}]
players: 1
setup:
  cars:
    - {at: [2, 7], facing: e, dice: [1, 1]}
dice: [3, 3, 3, 3]
steps:
  - say: Each car has three abilities, to use before a move. Your dice are poor, so click Floor It,
      and use it.
    point_at: ability-floor-it
    solution: [{ability: floor-it}]
    strict: true
    until: ability_used
  - say: Both dice show 3 now. Click them both to lock them, then press Drive.
    point_at: die-0
    solution: [{lock: [3, 3]}]
    strict: true
    until: dice_locked
  - say: You can use more than one in a turn. Fire the Afterburner for three more hexes!
    point_at: ability-afterburner
    solution: [{ability: afterburner}]
    strict: true
    until: ability_used
  - say: Double Clutch lets you shift two gears at once. Use it!
    point_at: ability-double-clutch
    solution: [{ability: double-clutch}]
    strict: true
    until: ability_used
  - say: Now jump from gear 2 to gear 4, and roll.
    point_at: gear-4
    solution: [{roll: 4}]
    strict: true
    until: dice_rolled
  - say: Each ability works once. When you finish a lap, you get one back for each car that finished
      it before you.
  - say: The line is just ahead. Drive over it!
    solution: [{roll: 3}]
    until: match_won
    retry_on: [car_smashed]
    retry: Bump! Have another go.
