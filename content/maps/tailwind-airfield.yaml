format: 1
kind: map
name: Tailwind Airfield
description: Three runways that cross, and a fast road all round them. Nobody is in the tower.
layout: hex
rows: |
  g g g g g g g g g g g g g g g g g g g g g g g g g g g g g g g g g s s s s s s
   g g g g g g . . . . . . . . . . . . . . . . . . . . . . . . . . g s s s s s s
  g g g g g g . . . . . . . . . . . . . . . . . . . . . . . . . . . g s s s s s
   g g g g g . . . . . . . . . . . . . . . . . . . . . . . . . . . . g s s s s s
  g g g g g . . . . . . . . . . . . . . . . . . . . . . . . . . . . . g s s s s
   g g g g . . . . . . . A A A A A A A A A A A A A A A A . . . . . . . g s s s s
  g g g g . . . . . . . . A A A A A A A A A A A A A A A . . . . . . . . g s s s
   g g g . . . . # . . . . A A A A A A A A A A A A A A . . . . # . . . . g s s s
  g g g . . . . # # . . . . A A A A A A A A A A A A A . . . . # # . . . . g s s
   g g . . . . # # # . . . . A A A A A A A A A A A A . . . . # # # . . . . g s s
  g g . . . . # # # # . . . . A A A A A A A A A A A . . . . # # # # . . . . g s
   g . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . g s
  g g . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . g g
   g . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . g g
  g g . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . g g
   g . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . g T
  ~ g . . . . A A A A A A A . . . . # # # # # . . . . # # # # # # # . . . . g T
   ~ g . . . . A A A A A A A . . . . # # # # . . . . # # # # # # # . . . . g T T
  ~ ~ g . . . . A A A A A A A . . . . # # # . . . . # # # # # # # . . . . g T T
   ~ ~ g . . . . A A A A A A A . . . . # # . . . . # # # # # # # . . . . g T T T
  ~ ~ ~ g . . . . A A A A A A A . . . . # . . . . # # # # # # # . . . . g T T T
   ~ ~ ~ g . . . . A A A A A A A . . . . . . . . # # # # # # # . . . . g T T T T
  ~ ~ ~ ~ g . . . . . . . . . . . . . . . . . . . . . . . . . . . . . g T T T T
   ~ ~ ~ ~ g . . . . . . . . . . . . . . . . . . . . . . . . . . . . g T T T T T
  ~ ~ ~ ~ ~ g . . . . . . . . . . . . . . . . . . . . . . . . . . . g T T T T T
   ~ ~ ~ ~ ~ g . . . . . . . . . . . . . . . . . . . . . . . . . . g T T T T T T
  ~ ~ ~ ~ ~ ~ g g g g g g g g g g g g g g g g g g g g g g g g g g g T T T T T T
legend:  # only the terrains change play
  ".":
    name: Taxiways
    terrain: road
    colour: "#ddd5c2"
    texture: gravel
  "g":
    name: Meadow
    terrain: barrier
    colour: "#79b35a"
    texture: grass
    border: fence
    scatter:
      images: [joyride/scenery/flowers]
      share: 0.25
      size: 0.55
  "#":
    name: Lawns
    terrain: barrier
    colour: "#8cc063"
    texture: grass
    border: kerb
    scatter:
      images: [joyride/scenery/flowers]
      share: 0.25
      size: 0.5
  "A":
    name: Aprons
    terrain: barrier
    colour: "#6fae6a"
    texture: grass
    border: hedge
  "s":
    name: Sunflowers
    terrain: barrier
    colour: "#a9b548"
    texture: grass
    border: none
    scatter:
      images: [joyride/airfield/sunflower]
      share: 0.9
      size: 0.75
  "T":
    name: Woods
    terrain: barrier
    colour: "#4c8a4a"
    texture: grass
    border: none
    scatter:
      images: [joyride/scenery/tree, joyride/scenery/tree, joyride/scenery/autumn-tree]
      share: 0.75
      size: 1.35
  "~":
    name: Lake
    terrain: barrier
    colour: "#4fb0cc"
    texture: waves
    border: surf
scenery:
  # Painted on the road
  - {image: joyride/airfield/taxi-line, at: [19, 13], size: 34, nudge: [-0.5, 0]}
  - {image: joyride/airfield/airstrip, at: [13, 13], size: 32, angle: 120, nudge: [-0.5, 0]}
  - {image: joyride/airfield/airstrip, at: [25, 13], size: 32, angle: 60, nudge: [-0.5, 0]}
  - {image: joyride/airfield/runway, at: [19, 13], size: 38, nudge: [-0.5, 0]}
  # Standing beside it
  - {image: joyride/airfield/terminal, at: [18, 7], size: 6.6, nudge: [0.3, -0.45]}
  - {image: joyride/airfield/tower, at: [23, 6], size: 3.4, nudge: [0.4, 0.1]}
  - {image: joyride/airfield/radar, at: [13, 6], size: 2, nudge: [0.2, -0.3]}
  - {image: joyride/airfield/luggage, at: [16, 9], size: 2.5, nudge: [0, 0.3]}
  - {image: joyride/airfield/fuel-truck, at: [21, 9], size: 2, nudge: [0, 0.3]}
  - {image: joyride/airfield/cone, at: [14, 9], size: 0.55}
  - {image: joyride/airfield/cone, at: [23, 9], size: 0.55, nudge: [0, 0.3]}
  - {image: joyride/airfield/hangar, at: [8, 17], size: 2.8, nudge: [-0.15, 0.3]}
  - {image: joyride/airfield/airliner, at: [11, 19], size: 3.7, angle: -35, nudge: [0.2, 0]}
  - {image: joyride/airfield/cone, at: [9, 20], size: 0.55}
  - {image: joyride/airfield/helicopter, at: [29, 18], size: 2.7, angle: 20, nudge: [0, 0.2]}
  - {image: joyride/airfield/biplane, at: [26, 20], size: 2.2, angle: 200, nudge: [0.3, -0.1]}
  - {image: joyride/airfield/windsock, at: [19, 17], size: 1.9, nudge: [-0.2, -0.1]}
  - {image: joyride/airfield/windsock, at: [7, 9], size: 1.5, nudge: [-0.15, -0.3]}
  - {image: joyride/airfield/biplane, at: [30, 9], size: 1.6, angle: 100, nudge: [-0.25, 0.2]}
  - {image: joyride/airfield/balloon, at: [1, 2], size: 4.6, nudge: [0.7, 0.2]}
  - {image: joyride/airfield/seaplane, at: [1, 24], size: 2.7, angle: 35, nudge: [0.5, -0.2]}
  - {image: countryside/windmill, at: [37, 2], size: 3, nudge: [-0.2, 0]}
  - {image: countryside/sheep, at: [1, 7], size: 0.9}
  - {image: countryside/sheep, at: [0, 9], size: 0.8}
  - {image: countryside/sheep, at: [3, 5], size: 0.8, nudge: [-0.3, 0]}
