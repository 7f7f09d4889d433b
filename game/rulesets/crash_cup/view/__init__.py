"""How the three games look and are played in the window."""

from game.rulesets.crash_cup.view.arena.derby import DerbyView
from game.rulesets.crash_cup.view.arena.floor import decorate_arena
from game.rulesets.crash_cup.view.arena.rumble import ArenaView
from game.rulesets.crash_cup.view.race.course import decorate_race
from game.rulesets.crash_cup.view.race.race_view import RaceView

__all__ = ["ArenaView", "DerbyView", "RaceView", "decorate_arena", "decorate_race"]
