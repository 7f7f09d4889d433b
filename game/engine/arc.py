"""The outline of a curved banner."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.engine.geometry import Point
from game.engine.outline import Outline

# Millimetres. A middle point closer than this to the line through the ends makes no arc.
IN_LINE = 0.05
# How far the straight pieces that stand for an arc may stray from it: in checks, and in a flick.
COARSE, FINE = 0.25, 0.02
MOST_PIECES = 720


class Arc(Outline):
    """Part of a circle. Its corners are an open line along it, but its distances are exact."""

    __slots__ = ("_begin", "_bend", "_centre", "_fine", "_sweep")

    def __init__(self, centre: Point, bend: float, begin: float, sweep: float) -> None:
        """`bend` is the circle's radius. `begin` and `sweep` are radians."""
        self._centre, self._bend, self._begin, self._sweep = centre, bend, begin, sweep
        points = self._points(COARSE, math.radians(30))
        xs, ys = zip(*points, strict=True)
        x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        super().__init__((x, y), 0, [(px - x, py - y) for px, py in points])
        self.wide, self.high = self.wide + COARSE, self.high + COARSE
        self.reach += COARSE
        self._fine = self._points(FINE, math.radians(2))

    @classmethod
    def through(cls, start: Point, middle: Point, end: Point) -> "Arc | None":
        """None if the three are in line."""
        bx, by = middle[0] - start[0], middle[1] - start[1]
        cx, cy = end[0] - start[0], end[1] - start[1]
        cross = bx * cy - by * cx
        if abs(cross) <= IN_LINE * math.hypot(cx, cy):
            return None
        b, c = bx * bx + by * by, cx * cx + cy * cy
        x, y = (cy * b - by * c) / (2 * cross), (bx * c - cx * b) / (2 * cross)
        begin = math.atan2(-y, -x)
        sweep = (math.atan2(cy - y, cx - x) - begin) % math.tau - (math.tau if cross < 0 else 0)
        return cls((start[0] + x, start[1] + y), math.hypot(x, y), begin, sweep)

    def fine_points(self) -> list[Point]:
        """So close together that a car rides along them as along the circle."""
        return list(self._fine)

    def moved_to(self, at: Point) -> "Arc":
        centre = (self._centre[0] + at[0] - self.x, self._centre[1] + at[1] - self.y)
        return Arc(centre, self._bend, self._begin, self._sweep)

    def distance(self, point: Point) -> float:
        return math.dist(point, self.nearest(point))

    def nearest(self, point: Point) -> Point:
        angle = math.atan2(point[1] - self._centre[1], point[0] - self._centre[0])
        sweep = abs(self._sweep)
        along = ((angle - self._begin) * math.copysign(1, self._sweep)) % math.tau
        if along > sweep:
            along = sweep if along - sweep < math.tau - along else 0
        return self._point(along / sweep)

    def _sides_near(self, other: Outline) -> list[tuple[Point, Point]]:
        near = other.reach + math.dist(*self._fine[:2])
        return [side for side in pairwise(self._fine) if math.dist(side[0], other.at) <= near]

    @staticmethod
    def _joined(corners: Sequence[Point]) -> list[tuple[Point, Point]]:
        return list(pairwise(corners))

    def _point(self, share: float) -> Point:
        (x, y), angle = self._centre, self._begin + self._sweep * share
        return (x + self._bend * math.cos(angle), y + self._bend * math.sin(angle))

    def _points(self, error: float, widest: float) -> list[Point]:
        step = min(widest, math.sqrt(8 * error / self._bend))
        count = min(MOST_PIECES, max(2, math.ceil(abs(self._sweep) / step)))
        return [self._point(index / count) for index in range(count + 1)]
