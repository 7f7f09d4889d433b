format: 1
kind: patch
description: Shuffles three Tow Ropes into the pile, on every track.
target: games/crash-cup
set:
  rules:
    chips: {tow-rope: 3}
    chip_types:
      tow-rope:
        name: Tow Rope
        description: Trade places with a rival within 400 mm.
        image: tow-rope
        script: tow_rope.py
        properties: {reach: 400}
