# A road for Grand Prix. Change it here, or with "hairpin edit": each sees what the other saves.
format: 1
kind: track
name: My Road
description: A home-made road.
ruleset: grand-prix

map:
  layout: path
  squares: 30  # before the finish line; the start is square 0
  run_off: 6   # after it
  # The road bends along these points. Only their shape counts: it is scaled to fit its squares.
  route:
    - [0, 0]
    - [250, 20]
    - [520, -20]
    - [640, 100]
    - [500, 210]
    - [280, 150]
    - [60, 190]
    - [30, 340]
    - [260, 400]
    - [580, 360]
  # A side road, whose own squares are numbered from 101:
  # forks: [{from: 2, to: 7, squares: 6, name: Farm track}]

# No car can stop on an obstacle. Leave a free square between any two.
# Types: collapsed-bridge, skidded-car, river, pothole, glass, rock-slide, mud, tacks.
# Other squares: ladder-up, slide-down, miss-a-turn, event-square.
tokens:
  - {type: mud, at: 5}
  - {type: river, at: 14}
  - {type: pothole, at: 23}

options:
  obstacles: preset  # "random" or "players" adds five more before each race
