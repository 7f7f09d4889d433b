"""Joyride in the window."""

from game.rulesets.joyride.view.gates import decorate
from game.rulesets.joyride.view.race_view import JoyrideView

__all__ = ["JoyrideView", "decorate"]
