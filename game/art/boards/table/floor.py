"""Works out which part of a table is its floor: where the cars are meant to drive."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from game.art.boards.course import Gate
from game.art.boards.table.lane import lane_through
from game.engine.geometry import Point, Rect, between
from game.engine.layouts.table import Banner

BAND = 20


class Floor:
    def __init__(
        self, outlines: list[list[Point]], walled: bool, lane: Sequence[Point] = ()
    ) -> None:
        self.outlines = outlines
        """One inside another is a hole."""
        self.walled = walled
        """Whether banners keep the cars on it."""
        self.lane = lane
        """Its middle line, if it is a road that is only printed on the table."""

    @cached_property
    def _sides(self) -> dict[int, list[tuple[Point, Point]]]:
        """By the level bands that they pass through."""
        bands = defaultdict(list)
        for outline in self.outlines:
            for a, b in pairwise([*outline, outline[0]]):
                for band in range(int(min(a[1], b[1]) // BAND), int(max(a[1], b[1]) // BAND) + 1):
                    bands[band].append((a, b))
        return bands

    def contains(self, point: Point) -> bool:
        x, y = point
        crossed = sum(
            (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
            for a, b in self._sides.get(int(y // BAND), ())
        )
        return crossed % 2 == 1


def floor_of(top: Rect, banners: Sequence[Banner], gates: Sequence[Gate]) -> Floor:
    """What the banners enclose. Failing that, a lane through the gates, or else all of it."""
    rings = Floor(rings_of(banners), walled=True)
    if rings.outlines and (not gates or rings.contains(between(*gates[0].ends, 0.5))):
        return rings
    if lane := lane_through(top, tuple(tuple(one.points()) for one in banners), tuple(gates)):
        return Floor(lane.edges, False, lane.middle)
    x, y, width, height = top.inset(min(14, top.width / 4, top.height / 4))
    whole = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    return Floor([whole, *rings.outlines], walled=True)


def rings_of(banners: Sequence[Banner]) -> list[list[Point]]:
    """The corners of each closed loop of banners that meet end to end."""
    neighbours: dict[Point, set[Point]] = defaultdict(set)
    for banner in banners:
        for one, other in pairwise([banner.start, *banner.points()[1:-1], banner.end]):
            neighbours[one].add(other)
            neighbours[other].add(one)
    rings = []
    for first in neighbours:
        trail = [first]
        while trail:
            if not neighbours[trail[-1]]:
                trail.pop()
                continue
            corner = min(neighbours[trail[-1]])
            neighbours[trail[-1]].discard(corner)
            neighbours[corner].discard(trail[-1])
            if corner in trail:
                rings.append(trail[trail.index(corner) :])
                del trail[trail.index(corner) :]
            trail.append(corner)
    return rings
