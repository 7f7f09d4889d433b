"""Joyride in the window."""

from game.rulesets.joyride.view.gates import decorate

__all__ = ["decorate"]
