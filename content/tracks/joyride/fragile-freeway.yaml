format: 1
kind: track
name: Fragile Freeway
description: >-
  Once round the edge of the zoo, with nothing in your pockets but explosives. The crates across
  the alleys are all that keeps the lap long.
ruleset: joyride
map: wonder-zoo
players: [2, 3, 4]
laps: 2
difficulty: Mischievous
items: [delivery-drone, mine, rocket, air-strike, nitro]
start: {from: [13, 0], to: [10, 6], facing: e}
checkpoints:
  - {from: [16, 6], to: [19, 0], item: true}
  - {from: [16, 18], to: [13, 24], item: true}
  - {from: [0, 15], to: [6, 15], item: true}
tokens:
  # The north alley
  - {type: fragile-barrier, at: [18, 7], side: e}
  - {type: fragile-barrier, at: [20, 7], side: e}
  # The south alley
  - {type: fragile-barrier, at: [17, 17], side: e}
  - {type: fragile-barrier, at: [19, 17], side: e}
  # The inside of the last corner
  - {type: fragile-barrier, at: [4, 8], side: e}
