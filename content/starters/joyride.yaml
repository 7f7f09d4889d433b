# A track for Joyride. Change it here, or with "hairpin edit": each sees what the other saves.
format: 1
kind: track
name: My Joyride
description: A home-made circuit.
ruleset: joyride
players: [2, 3, 4]
laps: 2

# To race on a ready-made map, replace this whole block with "map: wonder-zoo".
map:
  layout: hex
  # "." is road and "#" is barrier. A hex is [column, row], from [0, 0] at the top left.
  rows: |
    # # # # # # # # # # # # # # # # # # # # # # # # # #
     # . . . . . . . . . . . . . . . . . . . . . . . . #
    # . . . . . . . . . . . . . . . . . . . . . . . . #
     # . . . . . . . . . . . . . . . . . . . . . . . . #
    # . . . . . . . . . . . . . . . . . . . . . . . . #
     # . . . . . . . . . . . . . . . . . . . . . . . . #
    # . . . . . . . . . . . . . . . . . . . . . . . . #
     # . . . . . . . # # # # # # # # # # . . . . . . . #
    # . . . . . . . # # # # # # # # # # . . . . . . . #
     # . . . . . . . # # # # # # # # # # . . . . . . . #
    # . . . . . . . # # # # # # # # # # . . . . . . . #
     # . . . . . . . # # # # # # # # # # . . . . . . . #
    # . . . . . . . . . . . . . . . . . . . . . . . . #
     # . . . . . . . . . . . . . . . . . . . . . . . . #
    # . . . . . . . . . . . . . . . . . . . . . . . . #
     # . . . . . . . . . . . . . . . . . . . . . . . . #
    # . . . . . . . . . . . . . . . . . . . . . . . . #
     # . . . . . . . . . . . . . . . . . . . . . . . . #
    # # # # # # # # # # # # # # # # # # # # # # # # # #
  # Both stand on one side of a hex, such as {at: [12, 3], side: e}. A jump is one-way.
  # The sides are e, se, sw, w, nw and ne.
  walls: []
  jumps: []

# A gate is the hexes between two posts, which must be on one straight line.
start: {from: [11, 11], to: [15, 18], facing: e}

# They are taken in this order.
checkpoints:
  - {from: [17, 9], to: [25, 9], item: true}
  - {from: [0, 9], to: [8, 9]}

# Types: barrier, fragile-barrier and lava, which need a "side" for their second hex;
# oil-slick, item, mine and hippaboon.
tokens:
  - {type: item, at: [13, 3]}
  - {type: oil-slick, at: [19, 5]}
  - {type: fragile-barrier, at: [8, 5], side: se}
