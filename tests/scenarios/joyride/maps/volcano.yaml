# A crater and a closed area on row 4, a wall, and jumps down from row 6.
format: 1
kind: map
layout: hex
rows: |
  . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . C C . X X X . . . . .
   . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . .
legend: {C: crater, X: closed}
walls:
  - {at: [4, 4], side: e}
  - {at: [8, 4], side: w}
jumps:
  - {at: [6, 6], side: se}
  - {at: [6, 6], side: sw}
  - {at: [7, 6], side: se}
  - {at: [7, 6], side: sw}
  - {at: [8, 6], side: se}
  - {at: [8, 6], side: sw}
  - {at: [9, 6], side: se}
  - {at: [9, 6], side: sw}
  - {at: [10, 6], side: se}
  - {at: [10, 6], side: sw}
  - {at: [11, 6], side: se}
  - {at: [11, 6], side: sw}
  - {at: [12, 6], side: se}
  - {at: [12, 6], side: sw}
