format: 1
kind: tokens
game: crash-cup

# Every id starts with "toy-", so that none meets a type that a track or a mod defines for itself.
types:
  # Hinges
  toy-gate:
    name: Swing gate
    description: Swings open when a car hits it, and stays where it stops.
    look: {image: crash-cup/parts/gate, layer: 6}
    body: {shape: box, size: [100, 14], mass: 0.3, bounce: 0.4, hinge: [-43, 0], swing: [-75, 75]}
  toy-door:
    name: Sprung door
    description: Gives way to a firm flick, and springs shut again.
    look: {image: crash-cup/parts/door, colour: purple, layer: 6}
    body:
      {shape: box, size: [80, 14], mass: 0.25, bounce: 0.4, hinge: [-33, 0], swing: [-80, 80], spring: 1}
  toy-turnstile:
    name: Turnstile
    description: Spins when a car hits one of its arms.
    look: {image: crash-cup/parts/turnstile, colour: orange, layer: 6}
    body:
      shape: polygon
      points: [[60, -6], [60, 6], [6, 6], [6, 60], [-6, 60], [-6, 6],
               [-60, 6], [-60, -6], [-6, -6], [-6, -60], [6, -60], [6, -6]]
      mass: 0.6
      friction: 0.3
      bounce: 0.5
      hinge: [0, 0]

  # Loose things
  toy-block:
    name: Toy block
    description: Tumbles away when it is hit off centre.
    look: {image: crash-cup/parts/block, colour: blue, layer: 5}
    body: {shape: box, size: [60, 30], mass: 0.6, bounce: 0.5, spin: true}
  toy-cheese:
    name: Cheese wedge
    description: Slides and spins, and sends a car off at an odd angle.
    look: {image: crash-cup/parts/cheese, layer: 5}
    body:
      shape: polygon
      points: [[32, 0], [-24, 24], [-32, 8], [-32, -8], [-24, -24]]
      mass: 0.8
      bounce: 0.5
      spin: true
  toy-skittle:
    name: Skittle
    description: So light that it hardly slows a car.
    look: {image: crash-cup/parts/skittle, layer: 5}
    body: {diameter: 22, mass: 0.15, bounce: 0.6, friction: 2}

  # Sliders
  toy-groove:
    name: Groove
    description: A block slides in it. Cars drive over it.
    look: {image: crash-cup/parts/groove, size: [200, 18], layer: -4}
    placeable: false
  toy-sliding-block:
    name: Sliding block
    description: Moves only along its groove.
    look: {image: crash-cup/parts/slider, colour: orange, layer: 6}
    body: {shape: box, size: [50, 36], mass: 0.8, bounce: 0.6, slide: [-75, 75]}
    placeable: false

  # Motors
  toy-sails:
    name: Windmill
    description: Turns while a flick runs, and nothing stops it. Time your shot!
    look: {image: crash-cup/parts/sails, layer: 7}
    body:
      shape: polygon
      points: [[95, -10], [95, 10], [10, 10], [10, 95], [-10, 95], [-10, 10],
               [-95, 10], [-95, -10], [-10, -10], [-10, -95], [10, -95], [10, -10]]
      bounce: 0.6
      motor: 70
    placeable: false
  toy-carousel:
    name: Carousel
    description: Goes round while a flick runs. Cars bounce off it.
    look: {image: crash-cup/parts/carousel, layer: 6}
    body: {diameter: 130, bounce: 0.9, motor: -80}

  # Areas
  toy-booster:
    name: Boost pad
    description: Gives a car a hard shove along its arrows.
    look: {image: crash-cup/parts/booster, layer: -3}
    body: {shape: box, size: [110, 70], sensor: true, push: 5000}
  toy-conveyor:
    name: Conveyor
    description: Carries whatever is on it along its arrows, while a flick runs.
    look: {image: crash-cup/parts/conveyor, layer: -3}
    body: {shape: box, size: [220, 70], sensor: true, push: 1900}
  toy-ramp:
    name: Ramp
    description: Drive up it along the arrow, and fly over everything for 200 mm.
    look: {image: crash-cup/parts/ramp, layer: -2}
    body: {shape: box, size: [70, 110], sensor: true, launch: 200}
  toy-brook:
    name: Brook
    description: Wading slows a car five times as fast. Better to jump it!
    look: {image: crash-cup/parts/brook, layer: -5}
    body: {shape: box, size: [110, 170], sensor: true, friction: 5}
  toy-magnet-core:
    name: Magnet
    description: Bends a passing car towards itself. The slower the car, the more it bends.
    look: {image: crash-cup/parts/magnet, layer: 5}
    body: {diameter: 44, bounce: 0.3}
    placeable: false
  toy-repeller-core:
    extends: toy-magnet-core
    name: Repeller
    description: Bends a passing car away from itself. The slower the car, the more it bends.
    look: {image: crash-cup/parts/repeller}

  # Pinball
  toy-pop-bumper:
    name: Pop bumper
    description: Kicks a car away much faster than it came.
    look: {image: crash-cup/parts/pop-bumper, colour: red, layer: 5}
    body: {diameter: 56, bounce: 1.5}
  toy-kicker:
    name: Kicker
    description: Its rubber sides fling a car away.
    look: {image: crash-cup/parts/kicker, colour: purple, layer: 5}
    body: {shape: polygon, points: [[-60, -28], [60, -28], [60, -21], [0, 28], [-60, -21]], bounce: 1.35}
  toy-flipper:
    name: Flipper
    description: Flaps to and fro while a flick runs, and bats cars away.
    look: {image: crash-cup/parts/flipper, layer: 6}
    body:
      shape: polygon
      points: [[50, -3], [50, 3], [45, 7], [-36, 14], [-46, 10], [-50, 0], [-46, -10], [-36, -14], [45, -7]]
      bounce: 0.9
      hinge: [-36, 0]
      swing: [0, 55]
      motor: 220

  # Scenery
  toy-tent:
    name: Big top
    description: Soft canvas. Cars bounce off it, unharmed.
    look: {image: crash-cup/parts/tent, colour: red, layer: 5}
    body: {diameter: 240, bounce: 0.5}
  toy-grandstand:
    name: Grandstand
    description: The crowd is here for the crashes.
    look: {image: crash-cup/parts/grandstand, colour: red, layer: 5}
    body: {shape: box, size: [270, 90], bounce: 0.5}

  # Prefabs
  toy-doors:
    name: Saloon doors
    description: Two sprung doors, for a lane 170 mm wide.
    children:
      - {type: toy-door, name: left, at: [0, 42], angle: -90}
      - {type: toy-door, name: right, at: [0, -42], angle: 90}
  toy-skittles:
    name: Skittles
    description: Six skittles, ready to be bowled over.
    children:
      - {type: toy-skittle, at: [-28, 0]}
      - {type: toy-skittle, at: [0, 16]}
      - {type: toy-skittle, at: [0, -16]}
      - {type: toy-skittle, at: [28, 32]}
      - {type: toy-skittle, at: [28, 0]}
      - {type: toy-skittle, at: [28, -32]}
  toy-slider:
    extends: toy-groove
    name: Slider
    description: A knock sends the block along its groove.
    placeable: true
    children:
      - {type: toy-sliding-block, name: block}
  toy-shuttle:
    extends: toy-groove
    name: Shuttle
    description: Its block runs to and fro while a flick runs.
    placeable: true
    children:
      - {type: toy-sliding-block, name: block, look: {colour: red}, body: {mass: 0, motor: 160}}
  toy-windmill:
    name: Windmill
    description: Turns while a flick runs, and nothing stops it. Time your shot!
    look: {image: crash-cup/parts/mill-floor, size: [214, 214], layer: -4}
    children:
      - {type: toy-sails, name: sails}
  toy-magnet:
    name: Magnet
    description: Bends a passing car towards itself. The slower the car, the more it bends.
    look: {image: crash-cup/parts/pull-field, layer: -4}
    body: {diameter: 220, sensor: true, pull: 1300}
    children:
      - {type: toy-magnet-core, name: core}
  toy-repeller:
    name: Repeller
    description: Bends a passing car away from itself. The slower the car, the more it bends.
    look: {image: crash-cup/parts/push-field, layer: -4}
    body: {diameter: 220, sensor: true, pull: -1300}
    children:
      - {type: toy-repeller-core, name: core}
  toy-jump:
    name: Water jump
    description: A boost pad, a ramp and a brook, for a lane 170 mm wide.
    children:
      - {type: toy-booster, name: booster, at: [-125, 0]}
      - {type: toy-ramp, name: ramp, at: [0, 0]}
      - {type: toy-brook, name: brook, at: [95, 0]}
  toy-pop-bumpers:
    name: Three pop bumpers
    description: A car that gets between them rattles about.
    children:
      - {type: toy-pop-bumper, name: red, at: [0, -40]}
      - {type: toy-pop-bumper, name: green, at: [-62, 45], look: {colour: green}}
      - {type: toy-pop-bumper, name: orange, at: [62, 45], look: {colour: orange}}
  toy-flippers:
    name: Pair of flippers
    description: They flap while a flick runs, and bat cars away.
    children:
      - {type: toy-flipper, name: left, at: [-78, 0], angle: -25}
      - {type: toy-flipper, name: right, at: [78, 0], angle: 205, body: {swing: [-55, 0], motor: -220}}
