format: 1
kind: map
name: Volcano Island
description: A beach all round, a volcano to climb from either side, and a plane's wing to leap off.
layout: hex
rows: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~
   ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~
  ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~
   ~ ~ . . . . . . . J J J J J J J J J J J J J J . . . . . ~ ~ ~ ~
  ~ ~ . . . . . . . J J J J J J J J J J J J J J J . . . . . ~ ~ ~
   ~ ~ . . . . . . J J J J - - - - - - - - J J J J . . . . . ~ ~ ~
  ~ ~ ~ . . . . . J J J J - - - - - - - - - J J J J . . . . . ~ ~
   ~ ~ . . . . . . J J J - - - = = = = - - - J J J . . . . . . ~ ~
  ~ ~ . . . . . . : : : - - = = C C C = = - - : : : . . . . . . ~
   ~ ~ . . . . . : : : - - = = C C C C = = - - : : : . . . . . . ~
  ~ ~ . . . . . : : : - - - = = C C C = = - - - : : : . . . . . ~
   ~ . . . . . . : : : - - - = = = = = = - - - : : : . . . . . ~ ~
  ~ ~ . . . . . . : : : - - - - = = = - - - - : : : . . . . . . ~
   ~ ~ . . . . . . J J J - - - - - - - - - - J J J . . . . . . ~ ~
  ~ ~ ~ . . . . . J J J J - - - - - - - - - J J J J . . . . . ~ ~
   ~ ~ ~ . . . . . J J J J J W W W W W W J J J J J . . . . . . ~ ~
  ~ ~ ~ ~ . . . . . J J J J W W W W W W W J J J J . . . . . . . ~
   ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~
  ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~
   ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
legend:  # only the terrains change play
  ".":
    name: Beach
    terrain: road
    colour: "#f5e2ad"
    texture: gravel
    scatter:
      images: [joyride/scenery/shell, joyride/scenery/starfish]
      share: 0.05
      size: 0.42
  ":":
    name: Foothills
    terrain: road
    colour: "#e2c595"
    texture: gravel
  "-":
    name: Slopes
    terrain: road
    colour: "#c9a988"
    texture: gravel
  "=":
    name: Ash
    terrain: road
    colour: "#ab9181"
    texture: gravel
  "W":
    name: Wing
    terrain: road
    colour: "#c2b4a0"
    texture: none
  "C":
    name: Crater
    terrain: crater
    colour: "#5a4640"
    texture: none
    border: rocks
  "J":
    name: Jungle
    terrain: closed
    colour: "#2c7048"
    texture: bushes
    border: rocks
    scatter:
      images: [joyride/scenery/palm, joyride/scenery/palm, joyride/scenery/palm, joyride/scenery/hibiscus]
      share: 0.5
      size: 1.25
  "~":
    name: Sea
    terrain: barrier
    colour: "#3fa9c4"
    texture: waves
    border: surf
jumps:
  - {at: [13, 18], side: sw}
  - {at: [13, 18], side: se}
  - {at: [14, 18], side: sw}
  - {at: [14, 18], side: se}
  - {at: [15, 18], side: sw}
  - {at: [15, 18], side: se}
  - {at: [16, 18], side: sw}
  - {at: [16, 18], side: se}
  - {at: [17, 18], side: sw}
  - {at: [17, 18], side: se}
  - {at: [18, 18], side: sw}
  - {at: [18, 18], side: se}
  - {at: [19, 18], side: sw}
  - {at: [19, 18], side: se}
scenery:
  - {image: joyride/scenery/slopes, at: [15, 11], size: 13.5, nudge: [0.5, 0.3]}
  - {image: joyride/scenery/wing, at: [16, 18], size: 7.5, nudge: [0, -0.4]}
  - {image: joyride/scenery/crater, at: [15, 11], size: 4.1, nudge: [0.5, 0]}
  - {image: joyride/scenery/smoke, at: [17, 10], size: 2.4, nudge: [0, -0.3]}
  - {image: joyride/scenery/plane, at: [21, 17], size: 3.9, angle: 42, nudge: [0.5, -0.35]}
  - {image: joyride/scenery/idol, at: [9, 16], size: 1.9, nudge: [0.5, 0]}
  - {image: joyride/scenery/palm, at: [9, 7], size: 1.9, nudge: [0.5, 0]}
  - {image: joyride/scenery/palm, at: [21, 7], size: 1.9, angle: 30, nudge: [0.5, 0]}
  - {image: joyride/scenery/wreck, at: [1, 1], size: 3.2, nudge: [0.5, 0]}
  - {image: joyride/scenery/shark, at: [30, 4], size: 1.2}
  - {image: joyride/scenery/islet, at: [29, 23], size: 3, nudge: [0.5, 0]}
  - {image: joyride/scenery/palm, at: [29, 23], size: 1.6, nudge: [0.5, -0.2]}
  - {image: joyride/scenery/rock, at: [28, 23], size: 0.6, nudge: [0.5, 0.3]}
  - {image: joyride/scenery/rock, at: [1, 21], size: 1.3}
  - {image: joyride/scenery/rock, at: [2, 22], size: 0.8, nudge: [0.5, 0]}
  - {image: joyride/scenery/shark, at: [3, 24], size: 1, nudge: [0.5, 0]}
  - {image: joyride/scenery/rock, at: [28, 1], size: 1, nudge: [0.5, 0]}
  - {image: joyride/scenery/rock, at: [29, 1], size: 0.6, nudge: [0.5, 0.3]}
