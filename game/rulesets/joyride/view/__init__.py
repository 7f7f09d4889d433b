"""Joyride in the window."""

from game.rulesets.joyride.view.board.course import decorate
from game.rulesets.joyride.view.race_view import JoyrideView

__all__ = ["JoyrideView", "decorate"]
