"""Reads an event that its ruleset does not list, by the names of its fields."""

from collections.abc import Container
from typing import Any

from game.authoring.playtest.spots import Spots
from game.engine.rules.events import Event, Footprint

# An event that names a car and has one of these fields moves the car there.
DESTINATIONS = ("front", "end", "to")
SCENES_OF_MISHAPS = ("at", "square")


def guessed_footprint(event: Event, cars: Container[str], spots: Spots) -> Footprint:
    node, seat = getattr(event, "node", None), getattr(event, "seat", None)
    names = (node, getattr(event, "car", None))
    car = next((name for name in names if isinstance(name, str) and name in cars), None)
    scenes = (getattr(event, key, None) for key in SCENES_OF_MISHAPS)
    return Footprint(
        car,
        seat if isinstance(seat, int) else None,
        _paths(event, car, spots),
        next((at for at in scenes if spots.of(at) is not None), None),
        node if isinstance(node, str) else None,
    )


def _paths(event: Event, car: str | None, spots: Spots) -> dict[str, Any]:
    if isinstance(paths := getattr(event, "paths", None), dict):
        return paths
    if car is None:
        return {}
    if isinstance(path := getattr(event, "path", None), list | tuple):
        return {car: path}
    ends = [getattr(event, key) for key in DESTINATIONS if hasattr(event, key)][:1]
    if ends and spots.cell:  # on a table, a car drives straight from `start`
        ends = [getattr(event, "start", None), *ends]
    path = [at for at in ends if spots.of(at) is not None]
    return {car: path} if path else {}
