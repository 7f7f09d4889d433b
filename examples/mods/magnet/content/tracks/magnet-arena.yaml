format: 1
kind: track
name: Magnet Arena
description: Rumble Rage, with two magnets that bend every flick that passes them.
ruleset: rumble-rage
map: square-arena
tokens:
  - {type: magnet, at: [250, 250], angle: 45}
  - {type: magnet, at: [550, 550], angle: 225, children: {field: {body: {diameter: 340}}}}
