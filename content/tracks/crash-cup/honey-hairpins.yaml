format: 1
kind: track
name: Honey Hairpins
description: A winding race over a sheet of ice and through a puddle of honey.
ruleset: crash-cup-race
theme: honey
difficulty: High
order: 6
laps: 2
map:
  layout: table
  size: [1400, 900]
  banners:
    # The infield, shaped like a U.
    - {from: [280, 250], to: [1120, 250], colour: yellow}
    - {from: [1120, 250], to: [1120, 620], colour: yellow}
    - {from: [280, 250], to: [280, 620], colour: yellow}
    # The tongue that the course dips round.
    - {from: [700, 850], to: [700, 500], colour: red}
    # Outer rails. The corners are open.
    - {from: [250, 50], to: [1150, 50], colour: blue}
    - {from: [1350, 220], to: [1350, 680], colour: blue}
    - {from: [1150, 850], to: [250, 850], colour: blue}
    - {from: [50, 680], to: [50, 220], colour: blue}
start: {from: [520, 50], to: [520, 250], facing: 0}
gates:
  - {from: [1120, 430], to: [1350, 430]}
  - {from: [1120, 620], to: [1120, 850]}
  - {from: [700, 250], to: [700, 500]}
  - {from: [280, 620], to: [280, 850]}
  - {from: [50, 430], to: [280, 430]}
tokens:
  - {type: slippery-patch, at: [900, 150], body: {diameter: 170}}
  - {type: sticky-patch, at: [510, 560], body: {diameter: 150}}
  - {type: power-up, at: [720, 110]}
  - {type: power-up, at: [1270, 330]}
  - {type: power-up, at: [960, 700]}
  - {type: power-up, at: [790, 340]}
  - {type: power-up, at: [380, 760]}
  - {type: power-up, at: [130, 320]}
