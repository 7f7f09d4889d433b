format: 1
kind: track
name: Coyote Canyon
description: Twice the road forks. The canyon is full of rocks and the trail of mirages, but both are shorter.
ruleset: grand-prix
theme: desert
difficulty: Medium
order: 102
map:
  layout: path
  squares: 46
  route:
    - [0, 0]
    - [230, -10]
    - [480, 10]
    - [720, -30]
    - [930, -20]
    - [1010, 130]
    - [960, 300]
    - [760, 320]
    - [560, 270]
    - [330, 230]
    - [80, 220]
    - [-20, 350]
    - [60, 500]
    - [300, 510]
    - [520, 540]
    - [760, 520]
  forks:
    - {from: 11, to: 23, squares: 7, name: Canyon, route: [[690, 95], [745, 150], [790, 215]]}
    - {from: 30, to: 40, squares: 7, name: Mirage trail, route: [[370, 350], [290, 400], [190, 380]]}
tokens:
  - {type: pothole, at: 5}
  # The canyon saves four squares, but only a 6 jumps all that lies in it.
  - {type: rock-slide, at: 102}
  - {type: miss-a-turn, at: 103}
  - {type: rock-slide, at: 104}
  - {type: miss-a-turn, at: 105}
  - {type: rock-slide, at: 106}
  - {type: tacks, at: 26}
  # The trail saves two, and is a gamble.
  - {type: mirage, at: 202}
  - {type: mirage, at: 203}
  - {type: rock-slide, at: 204}
  - {type: mirage, at: 205}
  - {type: mirage, at: 206}
  - {type: skidded-car, at: 44}
token_types:
  mirage:
    extends: event-square
    name: Mirage
    traits:
      deck:
        - {say: The water is real!, leads_by: 2}
        - {say: Nothing but sand., misses: 1}
        - {say: You have driven in a circle!, leads_to: 29}
