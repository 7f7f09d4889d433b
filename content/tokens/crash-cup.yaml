format: 1
kind: tokens
game: crash-cup

types:
  red-car:
    name: Red car
    look: {image: crash-cup/car, colour: red, symbol: star, layer: 10}
    body: {diameter: 30, mass: 1, bounce: 0.92}
    traits: {car: red, defective_image: crash-cup/car-defective}
    placeable: false
  blue-car:
    extends: red-car
    name: Blue car
    look: {colour: blue, symbol: square}
    traits: {car: blue}
  green-car:
    extends: red-car
    name: Green car
    look: {colour: green, symbol: triangle}
    traits: {car: green}
  yellow-car:
    extends: red-car
    name: Yellow car
    look: {colour: yellow, symbol: diamond}
    traits: {car: yellow}
  purple-car:
    extends: red-car
    name: Purple car
    look: {colour: purple, symbol: heart}
    traits: {car: purple}
  orange-car:
    extends: red-car
    name: Orange car
    look: {colour: orange, symbol: moon}
    traits: {car: orange}

  drift-block:
    name: Drift block
    description: Bounce off it, or brake against it. It leaves the table after the flick.
    look: {image: crash-cup/drift-block, layer: 8}
    body: {shape: box, size: [70, 20], bounce: 0.85}
    traits: {drift_block: true}
    placeable: false

  power-up:
    name: Power-up
    description: In a race, flick your car over it to draw an action chip.
    look: {image: crash-cup/power-up, colour: yellow, layer: 2}
    body: {diameter: 26, sensor: true}
    traits: {power_up: true}

  bumper:
    name: Bumper
    description: Kicks a car away faster than it came.
    look: {image: crash-cup/bumper, colour: pink, layer: 5}
    body: {diameter: 50, bounce: 1.3}
  tyre-stack:
    name: Tyre stack
    description: Soaks up most of a car's speed, and does no harm.
    look: {image: crash-cup/tyre-stack, colour: black, layer: 5}
    body: {diameter: 46, bounce: 0.35}
  crate:
    name: Crate
    description: Heavy, but a hard knock shifts it.
    look: {image: crash-cup/crate, layer: 5}
    body: {shape: box, size: [44, 44], mass: 3, bounce: 0.5, friction: 2}

  slippery-patch:
    name: Slippery patch
    description: Cars hardly slow down on it.
    look: {image: crash-cup/slippery-patch, colour: "#a8dcf0", layer: -5}
    body: {diameter: 140, sensor: true, friction: 0.2}
  sticky-patch:
    name: Sticky patch
    description: Cars slow down three times as fast on it.
    look: {image: crash-cup/sticky-patch, colour: "#d9962b", layer: -5}
    body: {diameter: 110, sensor: true, friction: 3}

  karambolage:
    name: Karambolage
    description: Play before a flick. Any car that you hit must start its lap again.
    look: {image: crash-cup/chips/karambolage}
    traits: {chip: karambolage}
    placeable: false
  double-blitz:
    name: Double Blitz
    description: Play before a flick, and flick twice.
    look: {image: crash-cup/chips/double-blitz}
    traits: {chip: double-blitz}
    placeable: false
  under-repair:
    name: Under Repair
    description: Play at the start of your turn to mend your car.
    look: {image: crash-cup/chips/under-repair}
    traits: {chip: under-repair}
    placeable: false
  oil-stain:
    name: Oil Stain
    description: You miss your next turn.
    look: {image: crash-cup/chips/oil-stain}
    traits: {chip: oil-stain}
    placeable: false
  flat-tire:
    name: Flat Tire
    description: Your car is defective. If it already was, you start the lap again.
    look: {image: crash-cup/chips/flat-tire}
    traits: {chip: flat-tire}
    placeable: false
