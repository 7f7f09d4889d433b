"""The walls on both sides of a lane, less what would stand on the lane where it meets itself."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from game.engine.geometry import Point, between
from game.engine.lanes.legs import Leg, as_one

PROBE = 8.0
"""Millimetres between the points of a wall that are tested for standing on the lane."""
SLACK = 0.6
# Ends this close together become one corner, and no shorter wall is worth its line.
WELD = 6.0
# An arc that bulges less than this is written as a straight.
FLATTEST = 1.0


class Wall(NamedTuple):
    start: Point
    end: Point
    through: Point | None
    inside: bool
    """It is on the inside of a bend."""

    def written(self) -> dict[str, Any]:
        """As a map's `banners` has it."""
        middle = {"through": self.through} if self.through else {}
        return {"from": self.start, **middle, "to": self.end}


def walls_of(legs: Sequence[Leg], width: float) -> list[Wall]:
    """The right wall from start to end, and then the left."""

    def stands(point: Point) -> bool:
        return is_off(legs, width, point)

    pieces: list[tuple[Leg, bool]] = []
    for left in (-width / 2, width / 2):
        side = [part for leg in legs if (wall := leg.beside(left)) for part in _parts(wall, stands)]
        if len(side) > 1 and (both := as_one(side[-1], side[0])):
            side = [both, *side[1:-1]]
        pieces += [(part, part.turn * left > 0) for part in side]
    return welded(pieces)


def welded(pieces: Sequence[tuple[Leg, bool]]) -> list[Wall]:
    """Legs, each with whether it is on the inside of a bend, as walls that meet with no gap."""
    corners: list[Point] = []
    walls = []
    for part, inside in pieces:
        if math.dist(part.start, part.end) <= WELD:
            continue
        start, end = _corner(corners, part.start), _corner(corners, part.end)
        if start != end:
            walls.append(Wall(start, end, _through(part, start, end), inside))
    return walls


def is_off(legs: Sequence[Leg], width: float, point: Point) -> bool:
    """Whether a point is on the lane's edge or beyond it."""
    half = width / 2 - SLACK
    near = (leg for leg in legs if math.dist(leg.start, point) < leg.length + half)
    return all(leg.distance(point) >= half for leg in near)


def _parts(wall: Leg, stands: Callable[[Point], bool]) -> Iterator[Leg]:
    count = math.ceil(wall.length / PROBE)
    began = 0.0 if stands(wall.start) else None
    for step in range(1, count + 1):
        if stands(wall.point(step / count)) == (began is not None):
            continue
        low, high = (step - 1) / count, step / count
        for _ in range(6):
            middle = (low + high) / 2
            as_before = stands(wall.point(middle)) == (began is not None)
            low, high = (middle, high) if as_before else (low, middle)
        if began is not None:
            yield wall.part(began, low)
        began = high if began is None else None
    if began is not None:
        yield wall.part(began, 1)


def _corner(corners: list[Point], point: Point) -> Point:
    """In whole millimetres, and the very same for walls that meet."""
    for corner in corners:
        if math.dist(corner, point) <= WELD + 1:
            return corner
    corners.append((round(point[0]), round(point[1])))
    return corners[-1]


def _through(wall: Leg, start: Point, end: Point) -> Point | None:
    """Its middle, moved along with its ends."""
    (x, y), (old_x, old_y) = wall.point(0.5), between(wall.start, wall.end, 0.5)
    if math.dist((x, y), (old_x, old_y)) < FLATTEST:
        return None
    new_x, new_y = between(start, end, 0.5)
    return (round(x + new_x - old_x, 1), round(y + new_y - old_y, 1))
