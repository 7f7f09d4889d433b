format: 1
kind: scenario
name: A rival that is too far away cannot be towed, and the chip stays on the card
track: crash-cup/haba-grand-prix
players: 2
setup:
  cars: {red: [900, 250], blue: [200, 430]}
  passed: [1, 3]
  chips: [[tow-rope], []]
  power_ups: []
actions:
  - {chip: tow-rope, target: blue, refused: no target}
expect:
  chips: [[tow-rope], []]
