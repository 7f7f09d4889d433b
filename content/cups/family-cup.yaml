format: 1
kind: cup
name: Family Cup
description: Three short races that the youngest can win, with easy bots and gentle flicks.
order: 10
tracks: [grand-prix/classic, crash-cup/rumble-rage, crash-cup/haba-grand-prix]
bots: easy
laps: 1
options: {wobble: 0.5}
