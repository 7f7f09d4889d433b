format: 1
kind: track
name: Classic Grand Prix
description: Forty-eight squares of country road, with eight good reasons to count before you drive.
ruleset: grand-prix
map: country-road
difficulty: Low
options:
  obstacles: random
