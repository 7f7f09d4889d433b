format: 1
kind: patch
target: games/joyride
set:
  racers:
    speedster:
      abilities:
        switcheroo:
          name: Switcheroo
          description: Trade places with a rival within 6 hexes.
          image: switcheroo
          script: switcheroo.py
