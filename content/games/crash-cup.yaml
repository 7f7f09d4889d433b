format: 1
kind: game
name: Crash Cup
description: Pull back, let go, and send little cars skidding across the table.
order: 20

racers:
  captain-karacho:
    name: Captain Karacho
    description: A pirate of the race track, with a parrot for a co-driver.
    drives: red
    colour: red
    symbol: star
    car: crash-cup/car
    portrait: crash-cup/drivers/captain-karacho
  larry-leadfoot:
    name: Larry Leadfoot
    description: Will drive anything with wheels, and means to win one day.
    drives: blue
    colour: blue
    symbol: square
    car: crash-cup/car
    portrait: crash-cup/drivers/larry-leadfoot
  the-big-octane:
    name: The Big Octane
    description: A mystery at the wheel, and the fairest driver of all.
    drives: green
    colour: green
    symbol: triangle
    car: crash-cup/car
    portrait: crash-cup/drivers/the-big-octane
  thea-rocket:
    name: Thea Rocket
    description: A raven who finds flying far too slow.
    drives: yellow
    colour: yellow
    symbol: diamond
    car: crash-cup/car
    portrait: crash-cup/drivers/thea-rocket
  princess-whirlwind:
    name: Princess Whirlwind
    description: Swapped the palace for the wind in her hair.
    drives: purple
    colour: purple
    symbol: heart
    car: crash-cup/car
    portrait: crash-cup/drivers/princess-whirlwind
  rita-rascal:
    name: Rita Rascal
    description: Never saw a gap too small to try.
    drives: orange
    colour: orange
    symbol: moon
    car: crash-cup/car
    portrait: crash-cup/drivers/rita-rascal

# Lengths are millimetres.
rules:
  full_slide: 1500
  wobble:
    angle: 1.5  # degrees
    angle_at_full_power: 13.0
    power: 0.03  # a share of the power
    power_at_full_power: 0.08
    with_help: 0.25  # the share that is left for a player with less wobble
  clearance: 20
  circle_gap: 70
  winning_score: 10
  play_off_points: 5
  success_points: 1
  drift_points: 1
  power_ups: 6
  power_up_setback: 100
  chips: {karambolage: 3, double-blitz: 4, under-repair: 3, oil-stain: 3, flat-tire: 3}
  # Their names and looks are the token types with the trait "chip".
  chip_types:
    karambolage: {script: crash-cup/karambolage}
    double-blitz: {script: crash-cup/double-blitz}
    under-repair: {script: crash-cup/under-repair}
    oil-stain: {script: crash-cup/oil-stain, at_once: true}
    flat-tire: {script: crash-cup/flat-tire, at_once: true}
  chip_limit: 2
  blitz_flicks: 2

help:
  rumble-rage:
    - Roll two colours. Flick one of those cars into the other, without touching any third car.
    - Each hit is a point at risk. Bank your points to keep them, or roll again for more. A miss
      loses all that is at risk. The first to ten points wins.
    - Before a flick you may put down the drift block, to bounce off or to brake against. The harder
      you flick, the more your aim wobbles.
    - With expert rules, a double on the dice doubles your points at risk, a bounce off the drift
      block before the hit is an extra point, and no car may touch a banner.
  drift-derby:
    - Spread the six cars in the arena, then roll two colours. Those two cars are the gate. Flick
      any other car right through it, touching neither.
    - Each success is a point at risk. Bank your points to keep them, or roll again for more. A miss
      loses all that is at risk. The first to ten points wins.
    - If the car you flick touches a banner, it is out and you must roll again. Roll a colour that
      is out, and your turn ends with your points banked.
    - Before a flick you may put down the drift block. With expert rules, a bounce off it before the
      gate is an extra point.
  crash-cup-race:
    - Take turns to flick your car round the course, through every gate in order. The first to
      finish the last lap wins. Before a flick you may put down the drift block.
    - Hit a banner or fall off the table, and your car is defective. Do it with a defective car, and
      you start the lap again.
    - Drive over a power-up to draw an action chip. You can hold two, to play before a later flick.
    - Karambolage sends any car you hit back to the start. Double Blitz gives you two flicks. Under
      Repair mends your car. An Oil Stain costs you a turn, and a Flat Tire damages your car.
