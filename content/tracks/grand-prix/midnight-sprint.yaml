format: 1
kind: track
name: Midnight Sprint
description: One hand of cards just gets you home, if you waste none.
ruleset: grand-prix
theme: city
difficulty: Low
order: 100
map:
  layout: path
  squares: 19
  route:
    - [0, 0]
    - [200, 0]
    - [280, 0]
    - [280, 80]
    - [280, 150]
    - [350, 150]
    - [420, 150]
    - [440, 0]
    - [540, 0]
    - [660, 0]
    - [660, 120]
    - [660, 320]
    - [540, 320]
    - [120, 320]
tokens:
  - {type: glass, at: 7}
  - {type: skidded-car, at: 11}
  - {type: tacks, at: 16}
