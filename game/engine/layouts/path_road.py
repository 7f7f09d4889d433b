"""One unbroken road, the main one or a fork: its line, its squares, and what it passes under."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from game.engine.geometry import Point, bearing, between, towards

SQUARE = 50.0
ROAD_WIDTH = 58.0
# Roads that meet at a flatter angle run into each other, and get no bridge.
FLATTEST_CROSSING = 35
_STEP = 14.0


class Line:
    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self._distances = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(points))]
        self.length = self._distances[-1]

    def along(self, distance: float, aside: float = 0) -> tuple[Point, float]:
        """The point that far along and `aside` to the left, and the heading there."""
        index = min(max(bisect_right(self._distances, distance), 1), len(self.points) - 1)
        start, end = self.points[index - 1 : index + 1]
        share = (distance - self._distances[index - 1]) / (math.dist(start, end) or 1)
        heading = bearing(start, end)
        return towards(between(start, end, share), heading + 90, aside), heading

    def stretch(self, start: float, end: float, aside: float = 0) -> list[Point]:
        steps = max(1, math.ceil(abs(end - start) / 8))
        return [self.along(start + (end - start) * n / steps, aside)[0] for n in range(steps + 1)]

    def outline(self, start: float, end: float, width: float = ROAD_WIDTH) -> list[Point]:
        return self.stretch(start, end, width / 2) + self.stretch(start, end, -width / 2)[::-1]

    @cached_property
    def samples(self) -> list[Point]:
        """Evenly spaced, and few even if a fork is absurdly long."""
        steps = min(max(1, math.ceil(self.length / _STEP)), 10_000)
        return [self.along(self.length * step / steps)[0] for step in range(steps + 1)]

    @cached_property
    def nearby(self) -> "Nearby":
        return Nearby(self.samples)


class Nearby:
    """Finds which of many points lie within a road's width of a place."""

    def __init__(self, points: Sequence[Point]) -> None:
        self._points = points
        self._cells: defaultdict[tuple[float, float], list[int]] = defaultdict(list)
        for index, (x, y) in enumerate(points):
            self._cells[x // ROAD_WIDTH, y // ROAD_WIDTH].append(index)

    def __call__(self, point: Point, reach: float = ROAD_WIDTH, first: int = 0) -> Iterator[int]:
        """Their indexes, from `first` on."""
        columns, rows = (
            range(int((at - reach) // ROAD_WIDTH), int((at + reach) // ROAD_WIDTH) + 1)
            for at in point
        )
        for cell in product(columns, rows):
            for index in self._cells.get(cell, ()):
                if index >= first and math.dist(self._points[index], point) < reach:
                    yield index


class Crossing(NamedTuple):
    under: float
    """The share of the lower road's length at which it lies."""
    over: float
    upper: Line | None
    """None where a road crosses itself."""
    span: float
    """How much of each road it takes up."""


def crossings(lower: Line, upper: Line | None = None) -> Iterator[Crossing]:
    """Where a line passes under another, or under a later part of itself."""
    ours, other = lower.samples, upper or lower
    theirs = other.samples
    for index, (a, b) in enumerate(pairwise(ours)):
        for near in other.nearby(a, 2 * _STEP, index + 2 if upper is None else 0):
            if near + 1 == len(theirs) or not (met := _meeting(a, b, *theirs[near : near + 2])):
                continue
            c, d = theirs[near : near + 2]
            angle = math.radians(bearing(c, d) - bearing(a, b))
            sine, cosine = abs(math.sin(angle)), abs(math.cos(angle))
            if sine >= math.sin(math.radians(FLATTEST_CROSSING)):
                under = (index + met[0]) / (len(ours) - 1)
                over = (near + met[1]) / (len(theirs) - 1)
                yield Crossing(under, over, upper, (ROAD_WIDTH * (1 + cosine) + 26) / sine)


def _meeting(a: Point, b: Point, c: Point, d: Point) -> tuple[float, float] | None:
    """The shares of two segments at which they cross."""
    (ux, uy), (vx, vy), (wx, wy) = ((q[0] - p[0], q[1] - p[1]) for p, q in ((a, b), (c, d), (a, c)))
    if not (area := ux * vy - uy * vx):
        return None
    first, second = (wx * vy - wy * vx) / area, (wx * uy - wy * ux) / area
    # Nudged, so that a crossing on the very end of a segment is found once, whatever the rounding.
    return (first, second) if all(-1e-6 <= n < 1 - 1e-6 for n in (first, second)) else None


class Road(Line):
    """Its squares fill it from `start` to `end`. None lies under a bridge."""

    def __init__(
        self,
        points: Sequence[Point],
        squares: range,
        start: float,
        end: float,
        underpasses: Iterable[Crossing],
    ) -> None:
        super().__init__(points)
        self.squares, self.underpasses = squares, sorted(underpasses, key=lambda c: c.under)
        middles = [(c.under * self.length, c.span / 2) for c in self.underpasses]
        edges = [start, *(at + side * half for at, half in middles for side in (-1, 1)), end]
        stretches = [(a, max(a, b)) for a, b in zip(edges[::2], edges[1::2], strict=True)]
        free = [0.0, *accumulate(b - a for a, b in stretches)]
        self.pitch = free[-1] / len(squares)
        """The mean length of its squares."""
        before = [round(length / (self.pitch or 1)) for length in free[:-1]] + [len(squares)]
        self._spans = [
            (a + (b - a) * step / count, a + (b - a) * (step + 1) / count)
            for (a, b), (first, beyond) in zip(stretches, pairwise(before), strict=True)
            for count in [beyond - first]
            for step in range(count)
        ]

    def span(self, square: int) -> tuple[float, float]:
        """How far along it a square starts and ends. Beyond its ends, the squares run on."""
        nearest = min(max(square, self.squares[0]), self.squares[-1])
        start, end = self._spans[nearest - self.squares[0]]
        if square < nearest:
            return start + (square - nearest) * SQUARE, start + (square - nearest + 1) * SQUARE
        if square > nearest:
            return end + (square - nearest - 1) * SQUARE, end + (square - nearest) * SQUARE
        return start, end

    def middle(self, square: int) -> float:
        return sum(self.span(square)) / 2

    def depth(self, distance: float) -> float:
        """From 0 in the open to 1 in the middle of an underpass."""
        depths = (
            1 - abs(distance - c.under * self.length) / (c.span / 2) for c in self.underpasses
        )
        return max([0.0, *depths])
