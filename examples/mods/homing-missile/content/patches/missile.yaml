format: 1
kind: patch
target: games/joyride
set:
  rules:
    items:
      homing-missile:
        name: Homing Missile
        description: Pick a rival within 10 hexes. It flies over everything, and explodes on them.
        image: missile
        count: 3
        script: missile.py
        properties: {reach: 10}
