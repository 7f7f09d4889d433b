"""Puts what was drawn round any point onto a table that just holds it."""

import math
from collections.abc import Sequence
from typing import Any

from game.api import Point, Rect
from game.api.lanes import Leg, Wall

PLACES = ("at", "from", "through", "to")
# A table is at least this much wider than high, as the window is.
LEAST_SHAPE = 1.3


class Table:
    def __init__(self, walls: Sequence[Wall], margin: float) -> None:
        box = Rect.enclosing([point for wall in walls for point in points_of(wall)]).inset(-margin)
        width, height = max(box.width, box.height * LEAST_SHAPE), box.height
        self.size = (math.ceil(width / 20) * 20, math.ceil(height / 20) * 20)
        self._shift = [round(self.size[axis] / 2 - box.centre[axis]) for axis in (0, 1)]

    def point(self, at: Point) -> Point:
        return (round(at[0] + self._shift[0], 1), round(at[1] + self._shift[1], 1))

    def moved(self, entry: dict[str, Any]) -> dict[str, Any]:
        """A banner, a line or a token."""
        return {key: self.point(value) if key in PLACES else value for key, value in entry.items()}

    def map(self, banners: Sequence[dict[str, Any]]) -> dict[str, Any]:
        return {"layout": "table", "size": self.size, "banners": list(map(self.moved, banners))}


def points_of(wall: Wall) -> list[Point]:
    if wall.through is None:
        return [wall.start, wall.end]
    # The chord to an arc's middle lies half way between the whole chord and the way it sets off.
    half, whole = Leg.straight(wall.start, wall.through), Leg.straight(wall.start, wall.end)
    arc = Leg.onward(wall.start, 2 * half.heading - whole.heading, wall.end)
    return [arc.point(step / 16) for step in range(17)]


def banner(wall: Wall, *, rail: bool) -> dict[str, Any]:
    return {**wall.written(), "rail": rail or None}
