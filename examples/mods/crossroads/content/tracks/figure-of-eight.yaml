format: 1
kind: track
name: Figure of Eight
description: Take the muddy farm track or the toll road, and mind the slide.
ruleset: grand-prix
difficulty: Low
map:
  layout: path
  squares: 50
  # Where the road crosses itself, it gets a bridge.
  route:
    - [0, 0]
    - [300, -10]
    - [480, 60]
    - [560, 330]
    - [700, 470]
    - [980, 470]
    - [1080, 300]
    - [980, 130]
    - [760, 130]
    - [330, 270]
    - [120, 190]
    - [-20, 270]
    - [20, 450]
    - [400, 480]
  forks:
    - {from: 19, to: 29, squares: 5, name: Toll road}  # its squares are 101 to 105
    - {from: 7, to: 27, squares: 14, name: Farm track, route: [[580, -70], [800, -30], [1040, -70]]}
tokens:
  - {type: toll-gate, at: 103, properties: {back_to: 19}}
  - {type: ladder-up, at: 11, traits: {leads_to: 16}}
  - {type: slide-down, at: 49, traits: {leads_to: 39}}
  - {type: miss-a-turn, at: 208}
  - {type: event-square, at: 23}
  - {type: event-square, at: 33}
  - {type: mud, at: 204}
  - {type: pothole, at: 9}
  - {type: river, at: 45}
