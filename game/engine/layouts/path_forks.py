"""Roads that leave the main one, and join it again."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import Annotated

from pydantic import Field

from game.engine.geometry import Point, bearing, smoothed, towards, turn_between
from game.engine.layouts.path_road import ROAD_WIDTH, SQUARE, Line, Road, crossings
from game.formats.model import Model, Name, Spot

# A fork's line starts in the middle of the main road, and its first square at the verge.
JUNCTION = ROAD_WIDTH / 2 + 4
_STRAIGHT_OUT = 52.0
_CLEAR_REACH = 36.0

Pose = tuple[Point, float]


class Fork(Model):
    start: int = Field(alias="from")
    """The square where drivers choose their way."""
    end: int = Field(alias="to")
    """The square where it joins the main road again."""
    squares: Annotated[int, Field(ge=1, le=99)]
    """Its own squares, between those two."""
    name: Name | None = None
    first: Annotated[int, Field(ge=1, le=99_999)] | None = None
    """The number of its first square. By default 101 for the first fork, 201 for the next."""
    route: Annotated[list[Spot], Field(max_length=100)] | None = None
    """Points that it bends along, at the scale of the map's route. By default it finds a way."""


class _SideRoad(Road):
    def stretch(self, start: float, end: float, aside: float = 0) -> list[Point]:
        """Inside a sharp bend the edge would loop. There it stops at the corner."""
        steps = max(1, math.ceil(abs(end - start) / 8))
        return [self._edge(start + (end - start) * n / steps, aside) for n in range(steps + 1)]

    def _edge(self, distance: float, aside: float) -> Point:
        shifts = sorted(range(-45, 46, 3), key=abs)
        points = (self.along(distance + shift, aside)[0] for shift in shifts)
        step = self.length / (len(self.samples) - 1)
        for point in points:
            near = self.nearby(point, abs(aside) - 1)
            if all(abs(index * step - distance) > 2 * ROAD_WIDTH for index in near):
                return point
        return self.along(distance, aside)[0]


def lay_fork(fork: Fork, squares: range, roads: Sequence[Road], scale: float) -> Road:
    """`roads` are the main road and the earlier forks. It passes under those that it crosses."""
    main = roads[0]
    start, end = (main.along(main.middle(square)) for square in (fork.start, fork.end))
    wanted = fork.squares * SQUARE + 2 * JUNCTION
    if fork.route:
        # A route at the wrong scale could make a board of many kilometres.
        reach = math.dist(start[0], end[0]) + 2 * wanted
        points = [_within(reach, start[0], (x * scale, y * scale)) for x, y in fork.route]
        line = _through(start, points, end)
    else:
        line = min(_bows(start, end, wanted), key=partial(_awkwardness, wanted, roads))
    underpasses = [
        crossing
        for road in roads
        for crossing in crossings(line, road)
        if JUNCTION < crossing.under * line.length < line.length - JUNCTION
    ]
    return _SideRoad(line.points, squares, JUNCTION, line.length - JUNCTION, underpasses)


def _within(reach: float, centre: Point, point: Point) -> Point:
    far = math.dist(centre, point) > reach
    return towards(centre, bearing(centre, point), reach) if far else point


def _through(start: Pose, points: list[Point], end: Pose) -> Line:
    def beside(pose: Pose, goal: Point) -> Point:
        side = math.copysign(90, turn_between(pose[1], bearing(pose[0], goal)))
        return towards(pose[0], pose[1] + side, _STRAIGHT_OUT)

    out, back = beside(start, points[0]), beside(end, points[-1])
    return Line(smoothed([start[0], out, *points, back, end[0]]))


def _bows(start: Pose, end: Pose, wanted: float) -> Iterator[Line]:
    """For each side to leave and to join on, the bows that come nearest to the wanted length."""
    for out, back in product((90, -90), repeat=2):
        # Between two bends of a switchback, there is no room to leave at a right angle.
        left, joined = (towards(p, h + s, JUNCTION) for (p, h), s in ((start, out), (end, back)))
        yield Line(smoothed([start[0], left, joined, end[0]]))
    for out, back, flare in product((90, -90), (90, -90), (0, 25)):

        def bow(reach: float, out: int = out, back: int = back, flare: int = flare) -> Line:
            left = towards(start[0], start[1] + out, _STRAIGHT_OUT)
            joined = towards(end[0], end[1] + back, _STRAIGHT_OUT)
            far = (
                towards(left, start[1] + out + math.copysign(flare, out), reach),
                towards(joined, end[1] + back - math.copysign(flare, back), reach),
            )
            return Line(smoothed([start[0], left, *far, joined, end[0]]))

        low, high = 1.0, wanted
        for _ in range(8):
            middle = (low + high) / 2
            low, high = (middle, high) if bow(middle).length < wanted else (low, middle)
        yield bow(low)
        if low < _CLEAR_REACH:  # a short cut beside a straight has longer squares instead
            yield bow(_CLEAR_REACH)


def _awkwardness(wanted: float, roads: Sequence[Road], line: Line) -> float:
    """In millimetres: how much too long it is, and how much of it lies on a road or on itself."""
    samples = line.samples
    step = line.length / (len(samples) - 1)
    ends = math.ceil((ROAD_WIDTH + 6) / step)
    crowded = sum(
        any(next(road.nearby(point), None) is not None for road in roads)
        or any(abs(near - index) * step > 2 * ROAD_WIDTH for near in line.nearby(point))
        for index, point in list(enumerate(samples))[ends:-ends]
    )
    return abs(line.length - wanted) + 3 * crowded * step
