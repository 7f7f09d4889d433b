format: 1
kind: lesson
name: HABA Grand Prix
description: Flick your car round the course, and pick up a power-up.
order: 4
then: crash-cup/haba-grand-prix
track:
  name: Racing school
  ruleset: crash-cup-race
  laps: 3
  options: {wobble: 0}
  map:
    layout: table
    size: [900, 440]
    banners: [{from: [350, 220], to: [550, 220]}]
  start: {from: [450, 0], to: [450, 220], facing: 0}
  gates:
    - {from: [550, 220], to: [900, 220]}
    - {from: [350, 220], to: [0, 220]}
players: 2
setup:
  cars: {red: [400, 65], blue: [120, 340]}
  power_ups: [[490, 65]]
  pile: [under-repair]
steps:
  - say: You drive the red car. Press on it, pull back a little, and let go. Drive over the little
      power-up just ahead!
    solution: [{flick: red, angle: 0, power: 0.1}]
    until: chip_drawn
    retry_on: [car_flicked]
    retry: Try again.
  - say: A power-up gives you a chip. Some chips help, and some are bad luck. This one mends a
      broken car. Keep it for later.
  - say: Let's see what a crash does. Flick your car right into the stripy banner!
    setup:
      cars: {red: [490, 110], blue: [120, 340]}
      power_ups: []
      chips: [[under-repair], []]
    solution: [{flick: red, angle: 100, power: 0.12}]
    until: car_crashed
    retry_on: [car_flicked]
    retry: That was too careful.
  - say: Ouch! Your car is broken. If it crashes again, or falls off the table, you must start the
      lap again.
  - say: First it is Larry's turn. Then click your chip, under the table, to mend your car.
    point_at: chip-0
    rivals: [{flick: blue, angle: 290, power: 0.04}]
    solution: [{chip: under-repair}]
    strict: true
    until: car_repaired
  - say: Good as new! Now for a race. Click in the green starting area to put your car there.
    setup:
      cars: {blue: [370, 40]}
      laps: [2, 0]
      power_ups: []
    solution: [{start: [420, 130]}]
    until: car_placed
  - say: This is your last lap. Drive round the banner, through the green gate, and back over the
      finish line. Small flicks are safest!
    solution:
      - {flick: red, angle: 10, power: 0.14}
      - {flick: red, angle: 110, power: 0.11}
      - {flick: red, angle: 188, power: 0.24}
      - {flick: red, angle: 285, power: 0.1}
      - {flick: red, angle: 355, power: 0.17}
    rivals:
      - {flick: blue, angle: 0, power: 0.1}
      - {flick: blue, angle: 10, power: 0.12}
      - {flick: blue, angle: 80, power: 0.1}
      - {flick: blue, angle: 110, power: 0.1}
    until: match_won
    retry: Larry was quicker. Have another go!
