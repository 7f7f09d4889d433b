format: 1
kind: track
name: Fragile Freeway
description: >-
  Once round the edge of the zoo, with nothing in your pockets but explosives. A stack of crates
  is all that keeps the lap long.
order: 1
ruleset: joyride
map: wonder-zoo
players: [2, 3, 4]
laps: 2
difficulty: Mischievous
items: [delivery-drone, mine, rocket, air-strike, nitro]
start: {from: [11, 18], to: [14, 24], facing: w}
checkpoints:
  - {from: [1, 8], to: [6, 8], item: true}
  - {from: [17, 6], to: [20, 0], item: true}
tokens:
  # The north alley
  - {type: fragile-barrier, at: [18, 7], side: e}
  - {type: fragile-barrier, at: [20, 7], side: e}
  - {type: fragile-barrier, at: [19, 8], side: e}
  - {type: fragile-barrier, at: [21, 8], side: e}
  # Half of the south alley
  - {type: fragile-barrier, at: [17, 17], side: e}
