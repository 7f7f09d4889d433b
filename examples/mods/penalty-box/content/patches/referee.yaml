format: 1
kind: patch
target: games/joyride
add:
  scripts: [referee.py]
