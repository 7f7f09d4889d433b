format: 1
kind: cup
name: Funfair Cup
description: Four tables that fight back, with ramps, bumpers, magnets and roundabouts.
order: 30
tracks:
  - crash-cup/pinball-palace
  - crash-cup/serpent-speedway
  - crash-cup/magnet-works
  - crash-cup/twirling-fairground
laps: 1
