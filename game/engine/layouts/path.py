"""A road of numbered squares."""

import math
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Annotated

from pydantic import Field

from game.engine.geometry import Point, Rect, bearing, between, smoothed, towards
from game.engine.layouts import Layout
from game.engine.scene.nodes import Node
from game.formats import limits
from game.formats.maps import MapFile
from game.formats.model import Model, Spot
from game.formats.problems import Problems

SQUARE = 50.0
ROAD_WIDTH = 58.0
# The start is longer than a square, since every car stands on it.
START_LENGTH = 3 * SQUARE
MARGIN = 68.0


class PathMap(MapFile):
    squares: Annotated[int, Field(ge=1, le=limits.SQUARES)]
    """The squares between the start, which is square 0, and the finish line."""
    run_off: Annotated[int, Field(ge=1, le=limits.SQUARES)] = 6
    """The squares after the finish line."""
    route: Annotated[list[Spot], Field(min_length=2, max_length=500)] | None = None
    """Points, y up, that the road bends along. Only their shape counts, not their scale."""


class _Square(Model):
    at: int


class PathLayout(Layout[PathMap]):
    name = "path"
    map_model = PathMap
    position_model = _Square
    token_size = SQUARE

    @property
    def last(self) -> int:
        """The last square of the run-off."""
        return self.map.squares + self.map.run_off

    @property
    def length(self) -> float:
        return START_LENGTH + self.last * SQUARE

    @cached_property
    def line(self) -> list[Point]:
        """The middle of the road, scaled so that every square is the same length."""
        route = self.map.route
        line = smoothed(route if route and len(set(route)) > 1 else _switchbacks(self.length))
        scale = self.length / sum(math.dist(a, b) for a, b in pairwise(line))
        return [(x * scale, y * scale) for x, y in line]

    @cached_property
    def _distances(self) -> list[float]:
        return [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self.line))]

    @cached_property
    def bounds(self) -> Rect:
        return Rect.enclosing(self.line).inset(-MARGIN)

    def distance_to(self, square: float) -> float:
        """How far along the road a square's middle is. Add 0.5 for its far edge."""
        return START_LENGTH + (square - 0.5) * SQUARE

    def along(self, distance: float, aside: float = 0) -> tuple[Point, float]:
        """The point that far along the road and `aside` to the left, and the heading there."""
        index = min(max(bisect_right(self._distances, distance), 1), len(self.line) - 1)
        start, end = self.line[index - 1 : index + 1]
        share = (distance - self._distances[index - 1]) / (math.dist(start, end) or 1)
        heading = bearing(start, end)
        return towards(between(start, end, share), heading + 90, aside), heading

    def outline(self, start: float, end: float) -> list[Point]:
        """The edge of the stretch of road between two distances."""
        steps = math.ceil((end - start) / 8)
        distances = [start + (end - start) * step / steps for step in range(steps + 1)]
        left = [self.along(distance, ROAD_WIDTH / 2)[0] for distance in distances]
        return left + [self.along(distance, -ROAD_WIDTH / 2)[0] for distance in distances[::-1]]

    def point(self, at: int) -> Point:
        return self.along(self.distance_to(at))[0]

    def pose(self, node: Node) -> tuple[Point, float]:
        """A token lies along the road, but never upside down."""
        point, heading = self.along(self.distance_to(node.at))
        return point, (heading + 90) % 180 - 90

    def position_at(self, point: Point) -> int | None:
        nearest = min(range(self.last + 1), key=lambda at: math.dist(self.point(at), point))
        return nearest if math.dist(self.point(nearest), point) < SQUARE * 0.7 else None

    def off_board(self, at: int) -> str | None:
        if 0 <= at <= self.last:
            return None
        return f"square {at} is off the board; use a square from 1 to {self.map.squares}"

    def check(self, problems: Problems) -> None:
        if self.map.route is None:
            return
        if len(set(self.map.route)) < 2:
            problems.error(self.map.place("route"), "the route has no length; move a point apart")
        elif crossing := self._first_overlap():
            message = "squares {} and {} lie on each other; widen the route's bends or add squares"
            problems.warning(self.map.place("route"), message.format(*crossing))

    def _first_overlap(self) -> tuple[int, int] | None:
        points = [self.point(at) for at in range(self.last + 1)]
        for late, point in enumerate(points):
            for early in range(late - 2):
                if math.dist(points[early], point) < ROAD_WIDTH * 0.9:
                    return early, late
        return None


def _switchbacks(length: float) -> list[Point]:
    """A road that winds to and fro up a board about twice as wide as it is high."""
    gap = 2.4 * SQUARE
    rows = max(1, round(math.sqrt(length / gap / 2.2)))
    width = (length - (rows - 1) * gap * 0.6) / rows
    bends = max(2, round(width / (3 * SQUARE)))
    points: list[Point] = []
    for row in range(rows):
        run = [(width * i / bends, row * gap + 16 * math.sin(i * 1.9)) for i in range(bends + 1)]
        points += run[::-1] if row % 2 else run
    return points
