"""How the three games look and are played in the window."""

from game.rulesets.crash_cup.view.arena_floor import decorate_arena
from game.rulesets.crash_cup.view.course import decorate_race
from game.rulesets.crash_cup.view.derby import DerbyView
from game.rulesets.crash_cup.view.race import RaceView
from game.rulesets.crash_cup.view.rumble import ArenaView

__all__ = ["ArenaView", "DerbyView", "RaceView", "decorate_arena", "decorate_race"]
