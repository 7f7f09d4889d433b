format: 1
kind: track
name: Lollipop Ladders
description: Four ladders up and four slides down. Count your cards to land on the right square.
ruleset: grand-prix
theme: candy
difficulty: Low
order: 101
map:
  layout: path
  squares: 66
  route:
    - [0, 0]
    - [260, -15]
    - [520, 20]
    - [760, -15]
    - [900, 20]
    - [900, 160]
    - [720, 175]
    - [480, 150]
    - [240, 180]
    - [40, 160]
    - [-20, 250]
    - [50, 345]
    - [280, 325]
    - [520, 350]
    - [760, 320]
    - [900, 350]
    - [900, 495]
    - [720, 510]
    - [480, 490]
    - [240, 515]
    - [20, 500]
tokens:
  - {type: ladder-up, at: 11, traits: {leads_to: 21}}
  - {type: ladder-up, at: 31, traits: {leads_to: 40}}
  - {type: ladder-up, at: 50, traits: {leads_to: 59}}
  - {type: ladder-up, at: 14, traits: {leads_to: 19}}
  - {type: slide-down, at: 25, traits: {leads_to: 8}}
  - {type: slide-down, at: 38, traits: {leads_to: 33}}
  - {type: slide-down, at: 57, traits: {leads_to: 52}}
  - {type: slide-down, at: 64, traits: {leads_to: 46}}
  - {type: mud, at: 6}
  - {type: mud, at: 28}
  - {type: mud, at: 44}
