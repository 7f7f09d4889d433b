"""The log, as the page gets it: its latest steps always, and earlier ones when it asks."""

from typing import Any

from game.view.log import Log
from game.words import translated

LATEST_STEPS, STEPS_ASKED_FOR = 4, 16


def latest(log: Log) -> list[Any]:
    return _steps(log, log.steps - LATEST_STEPS, log.steps)


def earlier(log: Log, before: int | None) -> list[Any] | None:
    return None if before is None else _steps(log, before - STEPS_ASKED_FOR, before)


def _steps(log: Log, first: int, end: int) -> list[Any]:
    """The first step's number, and for each step its lines."""
    first = max(0, first)
    steps = (log.lines_of(step) for step in range(first, min(end, log.steps)))
    lines = [
        [[*turn, translated(entry.text), translated(entry.cause)] for turn, entry in step]
        for step in steps
    ]
    return [first, lines]
