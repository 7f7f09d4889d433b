"""The figures that the results show for each car."""

from collections.abc import Sequence

from game.api import Event, tr
from game.api.grand_prix import events


def statistics_of(happened: Sequence[Event], seats: range) -> dict[str, list[int]]:
    bumps, bumped, blocked = ([0 for _ in seats] for _ in range(3))
    for event in happened:
        if isinstance(event, events.CarBumped):
            bumps[event.by] += 1
            bumped[event.seat] += 1
        elif isinstance(event, events.CarBlocked):
            blocked[event.seat] += 1
    return {tr("Bumped others"): bumps, tr("Was bumped"): bumped, tr("Was blocked"): blocked}
