"""A lane on a table: a middle line and a width, which give its walls, its start and its gates."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from game.engine.geometry import Point, Rect, towards
from game.engine.lanes.fitting import fitted, rounded
from game.engine.lanes.legs import Leg
from game.engine.lanes.walls import WELD, Wall, is_off, walls_of

TOLERANCE = 18.0
"""Millimetres that a drawn lane's middle may stray from the stroke."""
# From a wall to the table's edge. Round an open lane, cars must get back to the start.
MARGIN, OPEN_MARGIN = TOLERANCE + 8, TOLERANCE + 50
STEP = 20.0
"""Between the places that are tried for a line."""
START_DEPTH, GATE_EVERY, MOST_GATES = 120.0, 800.0, 24


class Line(NamedTuple):
    """From wall to wall."""

    start: Point
    end: Point
    facing: int
    along: float
    """How far along the lane it is."""

    def written(self) -> dict[str, Any]:
        """As a track's `start` and `gates` have it."""
        return {"from": self.start, "to": self.end, "facing": self.facing}


@dataclass(frozen=True)
class Lane:
    legs: tuple[Leg, ...]
    width: float
    closed: bool

    @classmethod
    def drawn(cls, stroke: Sequence[Point], width: float, table: Rect) -> "Lane | None":
        """From a line drawn by hand, which closes if it comes back to where it began.

        None if it is too short for a course.
        """
        loop = loop_of(stroke, width)
        line = held_within(loop or stroke, table, width, closed=loop is not None)
        if _length(line) < 3 * width:
            return None
        return cls(tuple(fitted(line, loop is not None, TOLERANCE)), width, loop is not None)

    @classmethod
    def round_corners(
        cls,
        corners: Sequence[Point],
        width: float,
        radius: float | Sequence[float],
        *,
        closed: bool = True,
    ) -> "Lane":
        """From a polygon, with one radius for the lane's middle, or one for each corner."""
        radii = radius if isinstance(radius, Sequence) else [radius] * len(corners)
        return cls(tuple(rounded(corners, radii, closed)), width, closed)

    @cached_property
    def length(self) -> float:
        return sum(leg.length for leg in self.legs)

    def pose(self, along: float, left: float = 0) -> tuple[Point, float]:
        """The point so far along and so far left of the middle, and the way of the lane there."""
        along = along % self.length if self.closed else min(max(0, along), self.length)
        for leg in self.legs:
            if along <= leg.length or leg is self.legs[-1]:
                break
            along -= leg.length
        heading = leg.heading + leg.turn * along / leg.length
        return towards(leg.point(along / leg.length), heading + 90, left), heading % 360

    def distance(self, point: Point) -> float:
        """From its middle."""
        return min(leg.distance(point) for leg in self.legs)

    @cached_property
    def walls(self) -> list[Wall]:
        return walls_of(self.legs, self.width)

    def is_walled(self, along: float) -> bool:
        """Whether it has a wall on both hands here, as it has not at a crossing."""
        edges = (self.pose(along, side * self.width / 2)[0] for side in (-1, 1))
        return all(is_off(self.legs, self.width - WELD, edge) for edge in edges)

    def line(self, along: float) -> Line:
        (right, heading), (left, _) = (self.pose(along, s * self.width / 2) for s in (-1, 1))
        start, end = ((round(x), round(y)) for x, y in (right, left))
        return Line(start, end, round(heading) % 360, along)

    @cached_property
    def start(self) -> Line:
        """Near where the lane begins, with as straight a stretch as there is to line up in."""

        def drawback(along: float) -> float:
            behind = [along - back for back in range(-int(STEP), int(START_DEPTH + STEP), 20)]
            ways = [self.pose(at)[1] for at in behind]
            bent = sum(abs((b - a + 180) % 360 - 180) for a, b in pairwise(ways))
            gaps = sum(not self._walled[int(at // STEP) % len(self._walled)] for at in behind)
            return (
                1000 * gaps + 15 * bent + min(along, self.length - along if self.closed else along)
            )

        first, last = (0, self.length) if self.closed else (START_DEPTH + STEP, self.length / 2)
        places = (first + step * STEP for step in range(max(1, int((last - first) / STEP))))
        return self.line(min(places, key=drawback))

    @cached_property
    def gates(self) -> list[Line]:
        """In order. Each stretch between two crossings has one, so none can be left out."""
        begin, count = self.start.along, len(self._walled)
        first = round(begin / STEP)
        steps = range(first, first + count + 1) if self.closed else range(first, count)
        runs = [list(run) for ok, run in groupby(steps, lambda n: self._walled[n % count]) if ok]
        every = max(min(GATE_EVERY, self.length / 3), self.length / MOST_GATES)
        places = []
        for run in runs:
            low, high = run[0] * STEP, run[-1] * STEP
            # An end at the start line has its line already. At a crossing, half a gap is left.
            before = 1 if run[0] == steps[0] else 0.5
            after = (1 if self.closed else 0.15) if run[-1] == steps[-1] else 0.5
            least = 0 if 1 in (before, after) and len(runs) > 1 else 1
            gates = max(least, round((high - low) / every + 1 - before - after))
            gap = (high - low) / (max(1, gates) - 1 + before + after)
            if high - low >= 2 * STEP:
                places += [low + gap * (before + n) for n in range(gates)]
        return [self.line(along) for along in places or [(begin + self.length) / 2]]

    @cached_property
    def _walled(self) -> list[bool]:
        return [self.is_walled(step * STEP) for step in range(math.ceil(self.length / STEP))]


def loop_of(stroke: Sequence[Point], width: float) -> Sequence[Point] | None:
    """The stroke, up to where it comes back nearest to its beginning. None if it does not."""
    gone, tail = 0.0, len(stroke) - 1
    while tail > 0 and gone < 2.5 * width:  # it may overshoot
        gone, tail = gone + math.dist(stroke[tail - 1], stroke[tail]), tail - 1
    if _length(stroke[: tail + 1]) < 2 * width:
        return None
    last = min(range(tail, len(stroke)), key=lambda n: math.dist(stroke[n], stroke[0]))
    if math.dist(stroke[last], stroke[0]) > width:
        return None
    # A gap is left to bridge, so that ends which miss each other make no step in the lane.
    miss = math.dist(stroke[last], stroke[0])
    while last > 2 and math.dist(stroke[last], stroke[0]) < min(3 * miss, 1.2 * width):
        last -= 1
    return stroke[: last + 1]


def held_within(stroke: Sequence[Point], table: Rect, width: float, *, closed: bool) -> list[Point]:
    """Where a lane of this width would leave the table, the stroke runs along the edge."""
    margin = width / 2 + (MARGIN if closed else OPEN_MARGIN)
    box = table.inset(min(margin, table.width / 2), min(margin, table.height / 2))
    return [(min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)) for x, y in stroke]


def _length(line: Sequence[Point]) -> float:
    return sum(math.dist(*ends) for ends in pairwise(line))
