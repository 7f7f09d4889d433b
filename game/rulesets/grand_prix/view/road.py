"""Cars and marks on the road."""

from collections.abc import Sequence
from itertools import pairwise

from game.api import Animation, Canvas, PathLayout, Piece, Point, animation, geometry, palette
from game.rulesets.grand_prix.roads import Way

CAR_SIZE = (52, 31.2)
# A car points from where it was this share of a square ago to where it will be, and so rounds
# the corner of a fork.
LOOK_AHEAD = 0.25


def _offsets(square: int, seat: int) -> tuple[float, float]:
    """On the start, cars stand in a staggered grid: squares back, and millimetres to the left."""
    return (seat * 0.52 - 0.04, 14.5 - 29 * (seat % 2)) if square == 0 else (0, 0)


def stand(layout: PathLayout, square: int, seat: int) -> tuple[Point, float]:
    if square:
        road = layout.road_of(square)
        return road.along(road.middle(square))
    back, aside = _offsets(square, seat)
    return layout.along(layout.distance_to(-back), aside)


class Drive:
    """A car's line through some squares, which are in the order of the road."""

    def __init__(self, layout: PathLayout, seat: int, way: Way) -> None:
        self._legs = []
        for start, end in pairwise(way):
            roads = layout.road_of(start), layout.road_of(end)
            road = roads[1] if roads[0] is layout.roads[0] else roads[0]
            first = road.middle(start) if road is roads[0] else 0
            if start == 0:
                first = layout.distance_to(-_offsets(0, seat)[0])
            self._legs.append((road, first, road.middle(end) if road is roads[1] else road.length))
        self._aside = _offsets(way[0], seat)[1]
        self.steps = len(self._legs)

    def _at(self, steps: float) -> tuple[Point, float]:
        """The point, and how deep under a bridge it is."""
        leg = min(max(0, int(steps)), self.steps - 1)
        road, first, last = self._legs[leg]
        distance = first + (last - first) * (steps - leg)
        aside = self._aside * min(1, max(0, 1 - steps))
        return road.along(distance, aside)[0], road.depth(distance)

    def run(
        self, car: Piece, start: float, end: float, seconds: float, spin: float = 0
    ) -> Animation:
        """From so many steps along it to so many, forwards or back."""
        for share in map(animation.eased, animation.over(seconds)):
            steps = start + (end - start) * share
            car.at, depth = self._at(steps)
            near = (min(max(0, steps + side * LOOK_AHEAD), self.steps) for side in (-1, 1))
            car.angle = geometry.bearing(*(self._at(each)[0] for each in near)) + spin * share
            car.scale, car.opacity = 1 + 0.5 * share * (1 - share), max(0.0, 1 - 2.2 * depth)
            yield


def way_back(layout: PathLayout, start: int, end: int) -> Way | None:
    """From `end` up to `start`, if a car that is pushed back from `start` comes by `end`."""
    way = [start]
    while way[-1] not in (end, 0):
        way.append(layout.behind(way[-1]))
    return tuple(way[::-1]) if way[-1] == end != start else None


def fly_along(car: Piece, line: Sequence[Point], seconds: float, spin: float) -> Animation:
    for share in map(animation.eased, animation.over(seconds)):
        near = (animation.point_along(line, min(1, max(0, share + by))) for by in (-0.02, 0.02))
        car.at = animation.point_along(line, share)
        car.angle = geometry.bearing(*near) + spin * share
        car.scale = 1 + 0.8 * share * (1 - share)
        yield


def mark_square(canvas: Canvas, layout: PathLayout, square: int, colour: str) -> None:
    outline = layout.outline_of(square)
    canvas.polygon(outline, stroke=palette.WHITE, width=8)
    canvas.polygon(outline, fill=palette.faded(colour, 0.25), stroke=colour, width=4.5)
