format: 1
kind: lesson
name: "Joyride: Jumps"
description: Fly over everything, and mind where you land.
order: 10
image: joyride/ui/ability-hop
then: joyride/temptation-ridge
track:
  ruleset: joyride
  theme: seaside
  players: [2]
  laps: 1
  map:
    layout: hex
    rows: |
      # # # # # # # # # # # # # # # # # # # #
       # . . . . . . . . . . . . . . . . . . #
      # . . . . . . . . . . . . . . . . . . #
       # . . . . . . . . . w w w . . . . . . #
      # . . . . . . . . . . w w w . . . . . #
       # . . . . . . . . . . w w w . . . . . #
      # . . . . . . . . . . . w w w . . . . #
       # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # # # # # # # # # # # # #
       # # # # # # # # # # # # # # # # # # # #
    legend: {w: water}
    jumps:
      - {at: [8, 4], side: e}
      - {at: [8, 5], side: e}
  start: {from: [1, 0], to: [4, 7], facing: e}
  checkpoints: [{from: [14, 0], to: [17, 7]}]
players: 1
setup:
  cars:
    - {at: [6, 4], facing: e, gear: 3}
dice: [3, 3, 3]
steps:
  - say: The red arrow is a jump. Once you are over it, you fly for the rest of your move. Roll!
    point_at: go
    solution: [{roll: 3}]
    strict: true
    until: car_jumped
  - say: Whee! In the air, you touch no barrier, car or item.
  - say: But what if the move is too short? Roll in gear 2, and see.
    setup:
      cars:
        - {at: [6, 4], facing: e, gear: 2}
    dice: [3, 3]
    point_at: go
    solution: [{roll: 2}]
    strict: true
    until: car_smashed
  - say: If you come down on a barrier, you bounce back and Smash. Locked dice are a safe way to
      jump, since you know how far they go.
  - say: Your three dice add up to nine. Lock them all, and fly to the checkpoint.
    setup:
      cars:
        - {at: [7, 4], facing: e, dice: [3, 3, 3]}
    dice: [1, 1, 1]
    solution: [{lock: [3, 3, 3]}]
    until: checkpoint_taken
    retry_on: [car_smashed, turn_started]
    retry: Not quite.
  - say: A jump goes only one way. From the other side, it is a wall.
