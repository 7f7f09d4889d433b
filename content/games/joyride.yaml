format: 1
kind: game
name: Joyride
description: Lock your dice, pick your gear and barge your way round a ruined zoo or a volcano.
order: 30

racers:
  hot-rod:
    name: Firecracker
    description: All engine. Nothing is quicker down a straight.
    colour: red
    symbol: star
    car: joyride/cars/hot-rod
    portrait: joyride/drivers/hot-rod
    abilities:
      afterburner:
        name: Afterburner
        description: Drive 3 hexes straight on.
        effect: boost
        amount: 3
      floor-it:
        name: Floor It
        description: Before you lock, turn all your dice to 3.
        effect: set-dice
        amount: 3
      double-clutch:
        name: Double Clutch
        description: This turn, shift up to two gears either way, with no damage.
        effect: shift
        amount: 2
  speedster:
    name: Blue Streak
    description: Light and exact, and at home in the corners.
    colour: blue
    symbol: diamond
    car: joyride/cars/speedster
    portrait: joyride/drivers/speedster
    abilities:
      hairpin-turn:
        name: Hairpin Turn
        description: Take an extra steer.
        effect: steer
      feather:
        name: Feather
        description: Before you lock, turn all your dice to 1.
        effect: set-dice
        amount: 1
      quick-shift:
        name: Quick Shift
        description: This turn, shift up to two gears either way, with no damage.
        effect: shift
        amount: 2
  van:
    name: Big Pickle
    description: Slow to anger, hard to dent, and full of useful junk.
    colour: green
    symbol: square
    car: joyride/cars/van
    portrait: joyride/drivers/van
    abilities:
      bull-bars:
        name: Bull Bars
        description: Take no damage until your next turn.
        effect: shield
      toolbox:
        name: Toolbox
        description: Get back the slot that you lost last.
        effect: repair
      rummage:
        name: Rummage
        description: Draw an item into a free slot.
        effect: draw
  buggy:
    name: Sand Flea
    description: Springs for legs. It goes over what others go round.
    colour: yellow
    symbol: triangle
    car: joyride/cars/buggy
    portrait: joyride/drivers/buggy
    abilities:
      bunny-hop:
        name: Bunny Hop
        description: Your next move this turn flies over everything, as from a jump.
        effect: hop
      handbrake:
        name: Handbrake
        description: Take an extra steer.
        effect: steer
      lucky-dice:
        name: Lucky Dice
        description: Before you lock, throw all your dice again.
        effect: rethrow

rules:
  die: [1, 2, 3]
  top_gear: 5
  start_gear: 2
  nimble_gear: 2
  dashboard: {lock: 4, item: 2, gear: 3}
  hard_brake_damage: 1
  smash_damage: [0, 0, 1, 1, 2, 2]  # reverse, then gears 1 to 5
  head_on_damage: 1
  explosion_damage: 1
  explosion_reach: 1
  beast_damage: 1
  beast_leap: 6
  lava_tiles: 10
  lava_token: lava
  items:
    mine:
      name: Mine
      description: Drop it behind you. It explodes when it is touched or damaged.
      image: joyride/items/mine
      count: 4
      aim: drop
      leaves: mine
    oil-slick:
      name: Oil Slick
      description: Drop it behind you. A car that enters slides on by its gear.
      image: joyride/items/oil-slick
      count: 4
      aim: drop
      leaves: oil-slick
    rocket:
      name: Rocket
      description: It flies straight ahead, and explodes on the first car or barrier.
      image: joyride/items/rocket
      count: 4
      aim: fire
      explodes: true
    air-strike:
      name: Air Strike
      description: Mark a hex up to 15 away. It explodes at the start of your next turn.
      image: joyride/items/air-strike
      count: 4
      aim: throw
      reach: 15
      leaves: air-strike
    delivery-drone:
      name: Delivery Drone
      description: It carries an explosion to a hex up to 5 away, over any barrier.
      image: joyride/items/delivery-drone
      count: 4
      aim: throw
      reach: 5
      explodes: true
    nitro:
      name: Nitro
      description: Blast the hex behind you, and shoot 4 hexes straight on.
      image: joyride/items/nitro
      count: 4
      aim: behind
      explodes: true
      spares_user: true
      boost: 4
    flash-grenade:
      name: Flash Grenade
      description: Throw it up to 6 hexes. Other cars within 2 of it have no dice to lock.
      image: joyride/items/flash-grenade
      count: 4
      aim: throw
      reach: 6
      dazzles: 2

help:
  joyride:
    - >-
      Touch the checkpoints in order, from either side, then cross the start line to finish a lap.
      The first car to finish the last lap wins.
    - >-
      Your gear is the number of your dice. First lock any of last turn's dice, and move their
      total. Then shift one gear up or down if you like, throw the other dice, and move again.
      Two gears down costs one damage.
    - >-
      Moves are straight. You may steer once, before your first move. In gear 2 or lower you may
      steer before both, so slow down for corners.
    - >-
      Hitting a barrier is a Smash: you drop to gear 1, and take damage. You can push other cars
      from the side or from behind. If they cannot move, or you meet head-on, it is a Pile-Up: you
      lose a gear. Either crash ends your turn.
    - >-
      Each damage takes a slot of your dashboard for good: a lock, an item slot or your top gear.
      Nobody is ever out of the race.
    - >-
      Use items before or after either move, and abilities before a move. Finishing a lap
      recharges one ability for each car that finished it before you.
    - >-
      Fragile barriers break. Each lava hex costs one damage. Jumps go one way, and fly you over
      everything. When the volcano erupts, each gate that you take lets you place lava.
    - >-
      After each round the Hippaboon damages all that is next to its platform, and one player may
      move it. Crash into its platform, or blast it, and you must move it yourself.
