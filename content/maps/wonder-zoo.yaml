format: 1
kind: map
name: Wonder Zoo
description: Three long avenues between the pens of a zoo that closed in a hurry.
layout: hex
rows: |
  g g g g g T T T T T T T T T T T T T T T T T T T T T T T g g g g
   g g g g T , , , , , . . . . . . . . . . . , , , , , , T g g g g
  g g g g T , , , . . . . . . . . . . . . . . . . , , , , T g g g
   g g g T , , . . . . . . . . . . . . . . . . . . . . . . T g g g
  g g g T . . . . . . . . . . . . . . . . . . . . . . . . . T g g
   g g T . . . . . . . . . . . , , , , . . . . . . . . . . . T g g
  T T T . . . . # # # # . . . . . # # . . . . i i i i . . . . T T
   T T . . . . # w w # # . . . . # # # . . . . i i p i . . . . T T
  T T . . . . # # w w # . . . . # # # # . . . . i p p i . . . . T
   T . . . . . # # # # . . . . # # # # # . . . . i i i . . , , , T
  T . . . . . . , , , . . . . . . . . . . . . . . . . . . . , , T
   T . . . . . . . . . . . . . . . . . . . . . . . . . . . . . , T
  T . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . T
   T , . . . . . . . . . . . . . . . . . . . . . . . . . . . . . T
  T , , . . . . . . . . . . . . . . . . . . . . , , , . . . . . T
   T , , . . . s s s s s s s s s s s s . . . . # # # # . . . . . T
  T T , . . . s s s s s s s w w w s s . . . . # # # # # . . . . T
   T T . . . . s s s s s s w w w s s . . . . # # # # # . . . . T T
  T T T . . . . s s s s s s s s s s . . . . # # # # # . . . . T T
   g g T . . . . . . . , , , , . . . . . . . . . . . . . . . T g g
  g g g T . . . . . . . . . . . . . . . . . . . . . . . . . T g g
   g g g T . . . . . . . . . . . . . . . . . . . . . . , , T g g g
  g g g g T , , , . . . . . . . . . . . . . . . , , , , , T g g g
   g g g g T , , , , , , . . . . . . . . . , , , , , , , T g g g g
  g g g g g T T T T T T T T T T T T T T T T T T T T T T T g g g g
legend:
  ".":
    name: Avenues
    terrain: road
    colour: "#dfd0ac"
    texture: paving
    scatter:
      images: [joyride/scenery/weeds, joyride/scenery/leaves]
      share: 0.08
      size: 0.7
  ",":
    name: Moss
    terrain: road
    colour: "#cfd0a0"
    texture: grass
  "T":
    name: Woods
    terrain: barrier
    colour: "#3f7a48"
    texture: grass
    border: hedge
    scatter:
      images: [joyride/scenery/tree, joyride/scenery/tree, joyride/scenery/autumn-tree, joyride/scenery/blossom-tree]
      share: 0.62
      size: 1.35
  "g":
    name: Lawns
    terrain: barrier
    colour: "#63a052"
    texture: grass
    border: none
    scatter:
      images: [joyride/scenery/flowers]
      share: 0.4
      size: 0.6
  "#":
    name: Pens
    terrain: barrier
    colour: "#8cc063"
    texture: grass
    border: fence
    scatter:
      images: [joyride/scenery/flowers]
      share: 0.3
      size: 0.55
  "s":
    name: Savannah
    terrain: barrier
    colour: "#dcae55"
    texture: grass
    border: fence
  "i":
    name: Polar pen
    terrain: barrier
    colour: "#e3f2f5"
    texture: gravel
    border: kerb
  "w":
    name: Ponds
    terrain: barrier
    colour: "#58b0b0"
    texture: waves
    border: kerb
    scatter:
      images: [joyride/scenery/lily]
      share: 0.5
      size: 0.65
  "p":
    name: Polar pool
    terrain: barrier
    colour: "#5aa9d8"
    texture: waves
    border: none
scenery:
  - {image: joyride/scenery/footprints, at: [13, 12], size: 3.4, angle: 12}
  - {image: joyride/scenery/footprints, at: [20, 3], size: 3.4, angle: 195, nudge: [0.5, 0]}
  - {image: joyride/scenery/footprints, at: [28, 15], size: 3.4, angle: 70}
  - {image: joyride/scenery/puddle, at: [4, 10], size: 1.5}
  - {image: joyride/scenery/puddle, at: [19, 22], size: 1.7, angle: 10}
  - {image: joyride/scenery/puddle, at: [23, 12], size: 1.3, angle: -15}
  - {image: joyride/scenery/puddle, at: [12, 2], size: 1.3}
  - {image: joyride/scenery/big-wheel, at: [1, 1], size: 4.3, nudge: [0, 0.3]}
  - {image: joyride/scenery/zoo-gate, at: [29, 1], size: 3.7, nudge: [0.5, 0]}
  - {image: joyride/scenery/carousel, at: [1, 23], size: 3.3, nudge: [0, -0.2]}
  - {image: joyride/scenery/kiosk, at: [29, 23], size: 2.5, nudge: [0.5, -0.1]}
  - {image: joyride/scenery/autumn-tree, at: [31, 21], size: 1.6}
  - {image: joyride/scenery/tree, at: [28, 24], size: 1.4, nudge: [0.5, 0]}
  - {image: joyride/scenery/tree, at: [9, 6], size: 1.6, nudge: [0.5, 0.2]}
  - {image: joyride/scenery/blossom-tree, at: [6, 8], size: 1.3, nudge: [0.5, 0]}
  - {image: joyride/scenery/aviary, at: [16, 8], size: 2.9, nudge: [0.5, -0.45]}
  - {image: joyride/scenery/igloo, at: [23, 6], size: 1.6, nudge: [0.5, 0.3]}
  - {image: joyride/scenery/ice-floe, at: [24, 8], size: 0.8, nudge: [0.5, 0]}
  - {image: joyride/scenery/ice-floe, at: [25, 7], size: 0.6, angle: 40}
  - {image: joyride/scenery/dead-tree, at: [7, 16], size: 2.2, nudge: [0.5, 0.1]}
  - {image: joyride/scenery/bones, at: [9, 17], size: 2, angle: 15, nudge: [0.5, -0.1]}
  - {image: joyride/scenery/rock, at: [11, 16], size: 1, nudge: [0.5, -0.3]}
  - {image: joyride/scenery/autumn-tree, at: [15, 15], size: 1.5, nudge: [0.5, 0.3]}
  - {image: joyride/scenery/rock, at: [15, 17], size: 0.8, nudge: [0, 0.3]}
  - {image: joyride/scenery/rock, at: [8, 18], size: 0.6, nudge: [0.5, -0.2]}
  - {image: joyride/scenery/ruin, at: [23, 16], size: 3.5, nudge: [0.5, 0.2]}
  - {image: joyride/scenery/tree, at: [25, 17], size: 1.1}
