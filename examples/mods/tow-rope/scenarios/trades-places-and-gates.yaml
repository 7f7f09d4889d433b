format: 1
kind: scenario
name: A Tow Rope trades places with a rival, and the gates that each has passed
track: crash-cup/haba-grand-prix
players: 2
setup:
  cars: {red: [900, 250], blue: [900, 430]}
  passed: [1, 2]
  chips: [[tow-rope], []]
  power_ups: []
actions:
  - {chip: tow-rope, target: blue}
expect:
  cars: {red: [900, 430], blue: [900, 250]}
  passed: [2, 1]
  chips: [[], []]
  seat: 0
