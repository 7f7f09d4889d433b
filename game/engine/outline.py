"""The shape of a thing on the table, and how far it is from others."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Self

from game.engine.geometry import Point, nearest_on_segment, towards
from game.formats.kinds.bodies import Body

# A box's corners are a little round, so that even a corner meets a banner before it crosses.
ROUNDING = 0.25
_MIDDLE = ((0, 0),)


class Edge(NamedTuple):
    """A side, from (x, y) along the unit vector (ux, uy)."""

    x: float
    y: float
    ux: float
    uy: float
    length: float


class Outline:
    """A point, a line or a polygon, grown by `radius`. Corners and edges are relative to x, y."""

    __slots__ = ("corners", "edges", "high", "radius", "reach", "wide", "x", "y")

    def __init__(self, at: Point, radius: float, corners: Sequence[Point] = _MIDDLE) -> None:
        self.x, self.y = at
        self.radius = radius
        self.corners = corners
        self.edges: list[Edge] = []
        self.reach = radius
        """No part of it is further than this from x, y."""
        self.wide = self.high = radius
        """Half the size of its bounding box."""
        if len(corners) > 1:
            self.wide += max(abs(x) for x, _ in corners)
            self.high += max(abs(y) for _, y in corners)
            self.reach += max(math.hypot(*corner) for corner in corners)
            for (ax, ay), (bx, by) in self._joined(corners):
                if length := math.hypot(bx - ax, by - ay):
                    self.edges.append(Edge(ax, ay, (bx - ax) / length, (by - ay) / length, length))

    @classmethod
    def line(cls, start: Point, end: Point) -> Self:
        dx, dy = (end[0] - start[0]) / 2, (end[1] - start[1]) / 2
        return cls((start[0] + dx, start[1] + dy), 0, ((-dx, -dy), (dx, dy)))

    @classmethod
    def of(cls, body: Body, at: Point, angle: float = 0) -> "Outline":
        if body.shape == "disc":
            return cls(at, body.diameter / 2)
        if body.shape == "polygon":
            return _polygon(body.points, angle).moved_to(at)
        return _box(*body.size, angle).moved_to(at)

    def moved_to(self, at: Point) -> "Outline":
        twin = Outline(at, self.radius)
        twin.corners, twin.edges = self.corners, self.edges
        twin.reach, twin.wide, twin.high = self.reach, self.wide, self.high
        return twin

    @property
    def at(self) -> Point:
        return (self.x, self.y)

    def points(self) -> list[Point]:
        """Its corners, on the table."""
        return [(self.x + x, self.y + y) for x, y in self.corners]

    def sides(self) -> list[tuple[Point, Point]]:
        """Its edges, on the table. A disc has one, of no length."""
        return self._joined(self.points())

    def _sides_near(self, other: "Outline") -> list[tuple[Point, Point]]:
        """At least those that could cross the other outline."""
        if len(self.edges) <= 4:
            return self.sides()
        at, reach = other.at, other.reach
        return [s for s in self.sides() if math.dist(at, nearest_on_segment(at, *s)) <= reach]

    @staticmethod
    def _joined(corners: Sequence[Point]) -> list[tuple[Point, Point]]:
        return list(pairwise(corners if len(corners) == 2 else [*corners, corners[0]]))

    def distance(self, point: Point) -> float:
        """From a point to its surface. Zero or less for a point in it."""
        x, y = point[0] - self.x, point[1] - self.y
        if not self.edges:
            return math.hypot(x, y) - self.radius
        least, inside = math.inf, False
        for ex, ey, ux, uy, length in self.edges:
            along, left = (x - ex) * ux + (y - ey) * uy, (y - ey) * ux - (x - ex) * uy
            beyond = -along if along < 0 else along - length if along > length else 0
            least = min(least, math.hypot(beyond, left))
        if len(self.edges) > 2 and abs(x) < self.wide and abs(y) < self.high:
            # A ray from a point inside crosses the sides an odd number of times.
            ax, ay = self.corners[-1]
            for bx, by in self.corners:
                if (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay):
                    inside = not inside
                ax, ay = bx, by
        return (-least if inside else least) - self.radius

    def nearest(self, point: Point) -> Point:
        """The closest point of its corners and edges."""
        closest = (nearest_on_segment(point, *side) for side in self.sides())
        return min(closest, key=lambda other: math.dist(point, other))

    def gap(self, other: "Outline") -> float:
        """The room between two outlines. Less than zero if they overlap."""
        if not self.edges:
            return other.distance(self.at) - self.radius
        if not other.edges:
            return self.distance(other.at) - other.radius
        sides = other._sides_near(self)
        if any(crossing(*a, *b) is not None for a in self._sides_near(other) for b in sides):
            return -(self.radius + other.radius or ROUNDING)
        return other._corners_gap(self, self._corners_gap(other, math.inf))

    def _corners_gap(self, other: "Outline", least: float) -> float:
        """From its nearest corner to the other outline, if that is less than `least`."""
        for far, corner in sorted((math.dist(p, other.at), p) for p in self.points()):
            if far - other.reach - self.radius > least:
                break
            least = min(least, other.distance(corner) - self.radius)
        return least

    def within(self, other: "Outline", room: float) -> bool:
        """Whether the gap is less than `room`. Quick for outlines that are far apart."""
        return self.first_within((other,), room) is not None

    def first_within(self, others: Iterable["Outline"], room: float) -> "Outline | None":
        """The first of the others whose gap is less than `room`."""
        x, y, wide, high = self.x, self.y, self.wide + max(room, 0), self.high + max(room, 0)
        for other in others:
            near = abs(other.x - x) <= other.wide + wide and abs(other.y - y) <= other.high + high
            if near and self.edges:
                near = other.distance((x, y)) - self.reach < room
            if near and self.gap(other) < room:
                return other
        return None


@lru_cache(maxsize=1024)
def _box(length: float, width: float, angle: float) -> Outline:
    rounding = min(ROUNDING, min(length, width) / 4)
    length, width = length / 2 - rounding, width / 2 - rounding
    corners = [
        towards(towards((0, 0), angle, along * length), angle + 90, aside * width)
        for along, aside in ((1, 1), (-1, 1), (-1, -1), (1, -1))
    ]
    return Outline((0, 0), rounding, corners)


@lru_cache(maxsize=256)
def _polygon(points: tuple[Point, ...], angle: float) -> Outline:
    return Outline((0, 0), 0, [rotated(point, angle) for point in points])


def rotated(point: Point, angle: float) -> Point:
    """The point, turned about (0, 0)."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return (point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos)


def crossing(start: Point, end: Point, a: Point, b: Point) -> float | None:
    """The share of the way from `start` to `end` at which the line from `a` to `b` is crossed.

    A point exactly on a line counts as right of it, so a path that stops there crosses only once.
    """
    dx, dy = b[0] - a[0], b[1] - a[1]
    before = dx * (start[1] - a[1]) - dy * (start[0] - a[0])
    after = dx * (end[1] - a[1]) - dy * (end[0] - a[0])
    if (before > 0) == (after > 0):
        return None
    dx, dy = end[0] - start[0], end[1] - start[1]
    a_left = dx * (a[1] - start[1]) - dy * (a[0] - start[0]) > 0
    b_left = dx * (b[1] - start[1]) - dy * (b[0] - start[0]) > 0
    return None if a_left == b_left else before / (before - after)
