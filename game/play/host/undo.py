"""An undo among people at several screens: how far it goes, and who must agree to it."""

from collections.abc import Collection
from dataclasses import dataclass

from game.play.recording.recording import Recording


@dataclass(frozen=True)
class UndoRequest:
    seat: int
    moment: int
    waiting: frozenset[int]
    """Those who have yet to agree."""


def request_for(
    recording: Recording, asking: Collection[int], people: Collection[int]
) -> UndoRequest | None:
    """It never passes a roll or a reveal. It affects whoever has acted since, or is deciding."""
    affected = set(recording.match.deciding())
    for moment in range(len(recording.steps) - 1, 0, -1):
        step = recording.steps[moment]
        if step.final or step.seat is None:
            break
        if step.seat in asking:
            waiting = affected.intersection(people).difference(asking)
            return UndoRequest(step.seat, moment, frozenset(waiting))
        affected.add(step.seat)
    return None
