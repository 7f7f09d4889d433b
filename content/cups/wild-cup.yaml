format: 1
kind: cup
name: Wild Cup
description: Three Joyride races, against the beast and the volcano.
order: 60
tracks: [joyride/wonder-zoo-classic, joyride/crater-circuit, joyride/revenge-of-the-mutant]
