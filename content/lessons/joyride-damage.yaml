format: 1
kind: lesson
name: "Joyride: Damage"
description: What a crash costs, and how to keep the cost low.
order: 7
image: joyride/ui/ability-repair
then: joyride/oil-spill-special
track:
  ruleset: joyride
  theme: city
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . #
       # . . . . . . . . . . . . . . . #
      # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # #
  start: {from: [1, 0], to: [4, 6], facing: e}
  checkpoints: [{from: [4, 0], to: [7, 6]}]
players: 1
racers: [van]
setup:
  cars:
    - {at: [10, 3], facing: e, gear: 3}
dice: [3, 2, 3]
steps:
  - say: Today you drive the green van, and it is too fast for that wall. Roll, and hold on tight!
    point_at: go
    solution: [{roll: 3}]
    strict: true
    until: car_smashed
  - say: A Smash in gear 3 costs one damage. Each damage takes a slot of your dashboard. Pick one to
      lose.
    solution: [{damage: lock}]
    allow: [damage]
    until: slot_lost
  - say: A lost lock means one die fewer to keep. A lost item slot holds nothing. A lost gear slows
      you down for good.
  - say: In gear 4, a Smash costs two damage. Braking by two gears costs only one. Click gear 2,
      then roll.
    setup:
      cars:
        - {at: [10, 3], facing: e, gear: 4}
    dice: [2, 1]
    point_at: gear-2
    solution: [{roll: 2}]
    strict: true
    until: car_damaged
  - say: You stopped in time. Now pay for the hard braking, and pick a slot.
    solution: [{damage: lock}]
    allow: [damage]
    until: slot_lost
  - say: This van carries a Toolbox, which mends the slot that you lost last. Click it, and use it.
    point_at: ability-toolbox
    solution: [{ability: toolbox}]
    strict: true
    until: slot_repaired
  - say: Good as new! However battered a car is, it is never out of the race.
