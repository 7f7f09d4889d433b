"""The actions are defined in `game.api.crash_cup.actions`."""

from game.api.crash_cup.actions import *  # noqa: F403
