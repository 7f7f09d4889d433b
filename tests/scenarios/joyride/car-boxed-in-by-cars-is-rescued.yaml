format: 1
kind: scenario
name: A car that barriers and other cars leave unable to budge is rescued
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [0, 5], side: e}
    - {type: barrier, at: [0, 7], side: e}
players: 2
setup:
  cars:
    - {at: [1, 6], facing: e}
    - {at: [2, 6], facing: w}
expect:
  gears: [1, 2]
