"""The events are defined in `game.api.crash_cup.events`."""

from game.api.crash_cup.events import *  # noqa: F403
