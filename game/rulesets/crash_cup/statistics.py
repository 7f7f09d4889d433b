"""The figures that the results show for each player."""

from collections.abc import Sequence

from game.api import Event, tr
from game.api.crash_cup import events


def _counted(happened: Sequence[Event], kind: type[Event], seats: range) -> list[int]:
    whose = [vars(event)["seat"] for event in happened if isinstance(event, kind)]
    return [whose.count(seat) for seat in seats]


def arena_statistics(happened: Sequence[Event], seats: range) -> dict[str, list[int]]:
    best, lost = [0 for _ in seats], [0 for _ in seats]
    for event in happened:
        if isinstance(event, events.PointsBanked):
            best[event.seat] = max(best[event.seat], event.points)
        elif isinstance(event, events.FlickFailed):
            lost[event.seat] += event.lost
    return {
        tr("Flicks"): _counted(happened, events.CarFlicked, seats),
        tr("Good flicks"): _counted(happened, events.FlickSucceeded, seats),
        tr("Best turn"): best,
        tr("Points lost"): lost,
    }


def race_statistics(happened: Sequence[Event], seats: range) -> dict[str, list[int]]:
    return {
        tr("Flicks"): _counted(happened, events.CarFlicked, seats),
        tr("Crashes"): _counted(happened, events.CarCrashed, seats),
        tr("Chips drawn"): _counted(happened, events.ChipDrawn, seats),
    }
