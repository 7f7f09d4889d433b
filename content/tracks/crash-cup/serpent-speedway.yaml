format: 1
kind: track
name: Serpent Speedway
description: A long circuit. Ride the steel rails round its bends, and jump the brook.
ruleset: crash-cup-race
theme: desert
difficulty: Medium
order: 7
laps: 2
map:
  layout: table
  size: [1760, 1060]
  banners:
    # The outside, anticlockwise. It is all rail, but for the tip of the hairpin.
    - {from: [530, 30], to: [1430, 30], rail: true}
    - {from: [1430, 30], through: [1642.1, 117.9], to: [1730, 330], rail: true, colour: green}
    - {from: [1730, 330], to: [1730, 750], rail: true}
    - {from: [1730, 750], through: [1450, 1030], to: [1170, 750], rail: true, colour: green}
    - {from: [1170, 750], to: [1170, 610], rail: true}
    - {from: [1170, 610], through: [1080, 520], to: [990, 610], colour: red}
    - {from: [990, 610], to: [990, 750], rail: true}
    - {from: [990, 750], through: [908, 948], to: [710, 1030], rail: true, colour: green}
    - {from: [710, 1030], to: [530, 1030], rail: true}
    - {from: [530, 1030], through: [30, 530], to: [530, 30], rail: true, colour: green}
    # The inside. Cut a corner too fine, and you hit a banner.
    - {from: [530, 200], to: [1430, 200], rail: true}
    - {from: [1430, 200], through: [1521.9, 238.1], to: [1560, 330], colour: red}
    - {from: [1560, 330], to: [1560, 750], rail: true}
    - {from: [1560, 750], through: [1450, 860], to: [1340, 750], colour: red}
    - {from: [1340, 750], to: [1340, 610], rail: true}
    - {from: [1340, 610], through: [1080, 350], to: [820, 610], rail: true, colour: green}
    - {from: [820, 610], to: [820, 750], rail: true}
    - {from: [820, 750], through: [787.8, 827.8], to: [710, 860], colour: red}
    - {from: [710, 860], to: [530, 860], rail: true}
    - {from: [530, 860], through: [200, 530], to: [530, 200], colour: red}
start: {from: [670, 30], to: [670, 200], facing: 0}
gates:
  - {from: [1560, 380], to: [1730, 380], facing: 90}
  - {from: [1170, 690], to: [1340, 690], facing: 270}
  - {from: [820, 690], to: [990, 690], facing: 90}
  - {from: [30, 530], to: [200, 530], facing: 270}
tokens:
  - {type: toy-jump, at: [1080, 115]}
  - {type: toy-booster, at: [1685, 560], angle: 90}
  - {type: toy-booster, at: [610, 985], angle: 180}
  - {type: toy-block, at: [1605, 600], angle: 60}
  - {type: toy-block, at: [625, 898], angle: 15, look: {colour: orange}}
  - {type: toy-cheese, at: [190, 300], angle: 150}
  - {type: power-up, at: [1400, 115]}
  - {type: power-up, at: [1450, 920]}
  - {type: power-up, at: [1080, 455]}
  - {type: power-up, at: [810, 905]}
  - {type: power-up, at: [235, 815]}
  - {type: power-up, at: [380, 140]}
  # The infield.
  - {type: toy-grandstand, at: [660, 265]}
  - {type: toy-tent, at: [480, 590], look: {colour: blue}}
  - {type: tyre-stack, at: [1055, 690]}
  - {type: tyre-stack, at: [1105, 690]}
  - {type: tyre-stack, at: [1080, 645]}
  - {type: toy-grandstand, at: [1490, 540], angle: 90, look: {colour: green}}
