"""The straights and arcs that a lane's middle and its walls are made of."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.engine.geometry import Point, bearing, nearest_on_segment, towards, turn_between


@dataclass(frozen=True)
class Leg:
    start: Point
    heading: float
    length: float
    turn: float = 0
    """Degrees to the left over its whole length. 0 is a straight."""

    @classmethod
    def straight(cls, start: Point, end: Point) -> "Leg":
        return cls(start, bearing(start, end), math.dist(start, end))

    @classmethod
    def onward(cls, start: Point, heading: float, end: Point) -> "Leg":
        """The arc that sets off this way and reaches `end`."""
        half = turn_between(heading, bearing(start, end))
        if abs(half) < 1e-3 or abs(half) > 179:
            return cls.straight(start, end)
        stretch = math.radians(half) / math.sin(math.radians(half))
        return cls(start, heading, math.dist(start, end) * stretch, 2 * half)

    @cached_property
    def radius(self) -> float:
        """Below 0 in a bend to the right."""
        return self.length / math.radians(self.turn) if self.turn else math.inf

    @cached_property
    def end(self) -> Point:
        return self.point(1)

    @cached_property
    def _centre(self) -> Point:
        return towards(self.start, self.heading + 90, self.radius)

    def point(self, share: float) -> Point:
        if not self.turn:
            return towards(self.start, self.heading, self.length * share)
        return towards(self._centre, self.heading + self.turn * share - 90, self.radius)

    def part(self, first: float, last: float) -> "Leg":
        heading, share = self.heading + self.turn * first, last - first
        return Leg(self.point(first), heading, self.length * share, self.turn * share)

    def beside(self, left: float) -> "Leg | None":
        """None on the inside of a bend that is too tight to have one."""
        length = self.length - left * math.radians(self.turn)
        start = towards(self.start, self.heading + 90, left)
        return Leg(start, self.heading, length, self.turn) if length > 0 else None

    def distance(self, point: Point) -> float:
        if not self.turn:
            return math.dist(point, nearest_on_segment(point, self.start, self.end))
        way = math.copysign(1, self.turn)
        swept = (bearing(self._centre, point) - self.heading) * way + 90
        if swept % 360 <= abs(self.turn):
            return abs(math.dist(point, self._centre) - abs(self.radius))
        return min(math.dist(point, self.start), math.dist(point, self.end))


def joined(legs: Sequence[Leg]) -> list[Leg]:
    """With each run of legs on one line, or on one circle, made one."""
    whole: list[Leg] = []
    for leg in legs:
        if whole and (both := as_one(whole[-1], leg)):
            whole[-1] = both
        else:
            whole.append(leg)
    return whole


def as_one(first: Leg, second: Leg) -> Leg | None:
    both = Leg(first.start, first.heading, first.length + second.length, first.turn + second.turn)
    meets = math.dist(first.end, second.start) < 0.1 and math.dist(both.end, second.end) < 0.1
    return both if meets and abs(both.turn) < 300 and both.distance(first.end) < 0.1 else None
