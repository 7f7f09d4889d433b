"""The built-in scripts of items and abilities. Importing this makes them known to content."""

from game.rulesets.joyride.effects import abilities, items

__all__ = ["abilities", "items"]
