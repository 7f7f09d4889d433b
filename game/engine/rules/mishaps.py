"""Counts crashes and damage, for a game that has no statistics of its own."""

from collections.abc import Iterable

from game.engine.rules.events import Event


def seats_by_mishap(events: Iterable[Event]) -> dict[str, list[int | None]]:
    """For "crash" and "damage", the seat that each one befell.

    An event with no place of its own, straight after that seat's mishap of the same kind but of
    another type, comes of it. So a crash that puts a car out is one crash.
    """
    seats: dict[str, list[int | None]] = {"crash": [], "damage": []}
    causes: dict[tuple[str, int | None], str] = {}
    for event in events:
        if not event.mishap:
            causes.clear()
            continue
        left = event.footprint()
        seat = getattr(event, "seat", None) if left.seat is None else left.seat
        cause = causes.setdefault((event.mishap, seat), event.type)
        if cause == event.type or left.at is not None:
            seats[event.mishap].append(seat)
    return seats
