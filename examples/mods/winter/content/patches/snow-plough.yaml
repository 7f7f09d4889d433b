format: 1
kind: patch
description: Adds a car to Joyride, on every track.
target: games/joyride
set:
  racers:
    snow-plough:
      name: Snow Plough
      description: Slow to warm up, and then very hard to stop.
      colour: orange
      symbol: cross
      car: snow-plough
      abilities:
        sledge-run:
          name: Sledge Run
          description: Drive 4 hexes straight on.
          effect: boost
          amount: 4
        snow-chains:
          name: Snow Chains
          description: This turn, shift up to two gears either way, with no damage.
          effect: shift
          amount: 2
        steady-on:
          name: Steady On
          description: Before you lock, turn all your dice to 2.
          effect: set-dice
          amount: 2
