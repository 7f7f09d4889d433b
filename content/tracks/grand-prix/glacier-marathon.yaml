format: 1
kind: track
name: Glacier Marathon
description: A hundred squares wind up to the summit, through whatever the weather brings.
ruleset: grand-prix
theme: winter
difficulty: High
order: 104
map:
  layout: path
  squares: 100
  route:
    - [0, 0]
    - [300, -15]
    - [600, 20]
    - [900, -15]
    - [1200, 0]
    - [1290, 200]
    - [1240, 420]
    - [1280, 660]
    - [1000, 690]
    - [700, 650]
    - [400, 695]
    - [100, 670]
    - [-20, 520]
    - [10, 330]
    - [40, 170]
    - [330, 150]
    - [620, 185]
    - [900, 150]
    - [1080, 190]
    - [1090, 480]
    - [880, 525]
    - [620, 485]
    - [380, 530]
    - [190, 490]
    - [190, 330]
    - [400, 325]
    - [600, 340]
tokens:
  - {type: weather, at: 9}
  - {type: river, at: 14}
  - {type: downhill, at: 24}
  - {type: weather, at: 33}
  - {type: rock-slide, at: 38}
  - {type: downhill, at: 43}
  - {type: skidded-car, at: 52}
  - {type: weather, at: 57}
  - {type: collapsed-bridge, at: 66}
  - {type: downhill, at: 71}
  - {type: weather, at: 80}
  - {type: rock-slide, at: 86}
  - {type: weather, at: 92}
  - {type: slide-down, at: 99, traits: {leads_to: 94}}
token_types:
  downhill:
    name: Downhill
    description: Stop here, and you glide three squares on.
    look: {image: themes/winter/sledge, size: [44, 44], layer: 1}
    traits: {leads_by: 3, upright: true}
  weather:
    extends: event-square
    name: Weather
    traits:
      deck:
        - {say: The sun comes out!, leads_by: 4}
        - {say: A tailwind!, leads_by: 3}
        - {say: Black ice!, leads_by: -2}
        - {say: A blizzard!, misses: 1}
options:
  obstacles: random
