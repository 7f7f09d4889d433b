format: 1
kind: cup
name: Family Cup
description: Three short races that the youngest can win, with cards and with flicks.
tracks: [grand-prix/classic, crash-cup/rumble-rage, crash-cup/haba-grand-prix]
