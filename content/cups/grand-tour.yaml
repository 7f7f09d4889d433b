format: 1
kind: cup
name: Grand Tour
description: All five games, one after another.
order: 40
tracks:
  - grand-prix/classic
  - crash-cup/rumble-rage
  - crash-cup/drift-derby
  - crash-cup/haba-grand-prix
  - joyride/fragile-freeway
