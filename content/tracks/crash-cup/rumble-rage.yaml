format: 1
kind: track
name: Rumble Rage
description: Roll two colours and flick one car into the other. Bank your points, or risk them for more.
ruleset: rumble-rage
theme: playroom
difficulty: Low
order: 1
map: square-arena
