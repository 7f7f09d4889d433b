format: 1
kind: map
name: Square Arena
description: Eight banners in a square.
layout: table
size: [800, 800]
banners:
  - {from: [70, 70], to: [400, 70]}
  - {from: [400, 70], to: [730, 70]}
  - {from: [730, 70], to: [730, 400]}
  - {from: [730, 400], to: [730, 730]}
  - {from: [730, 730], to: [400, 730]}
  - {from: [400, 730], to: [70, 730]}
  - {from: [70, 730], to: [70, 400]}
  - {from: [70, 400], to: [70, 70]}
