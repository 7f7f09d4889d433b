"""Whether a disc can slide from one point to another, however roundabout the way."""

import math
from collections.abc import Iterable
from itertools import combinations, pairwise

from game.engine.geometry import Point, between, nearest_on_segment
from game.engine.physics.outline import Outline, crossing

Side = tuple[Point, Point]


class Fences:
    """Obstacles too close for the disc to pass between are linked, and a ring of links is a fence.

    A fence parts two points if the straight line between them crosses it an odd number of times.
    The disc's middle may not cross `lines`, though the rest of it may.
    """

    def __init__(self, obstacles: Iterable[Outline], radius: float, lines: Iterable[Side] = ()):
        posts = [(side, o.radius + radius) for o in obstacles for side in o.sides()]
        posts += [(line, 1e-6) for line in lines]
        self._count = len(posts)
        self._links: list[tuple[int, int, list[Side]]] = []
        for (i, (one, reach)), (j, (other, other_reach)) in combinations(enumerate(posts), 2):
            room = reach + other_reach
            if math.dist(one[0], other[0]) - math.dist(*one) - math.dist(*other) < room:
                bridge = _bridge(one, other)
                if math.dist(*bridge) < room:
                    self._links.append((i, j, list(pairwise([one[0], *bridge, other[0]]))))

    def part(self, start: Point, end: Point) -> bool:
        """Whether there is no way from `start` to `end`."""
        # A hair aside, since round numbers would put the line exactly through the fences' corners.
        start, end = (start[0] + 1.3e-5, start[1] + 2.9e-5), (end[0] + 3.7e-5, end[1] + 1.1e-5)
        parents, odd = list(range(self._count)), [False] * self._count

        def root(post: int) -> tuple[int, bool]:
            parity = False
            while parents[post] != post:
                post, parity = parents[post], parity ^ odd[post]
            return post, parity

        for i, j, pieces in self._links:
            crossed = sum(crossing(start, end, *piece) is not None for piece in pieces) % 2 == 1
            (first, to_first), (second, to_second) = root(i), root(j)
            if first != second:
                parents[second], odd[second] = first, to_first ^ to_second ^ crossed
            elif to_first ^ to_second ^ crossed:
                return True
        return False


def _bridge(one: Side, other: Side) -> Side:
    """The closest points of two sides."""
    if (share := crossing(*one, *other)) is not None:
        return (between(*one, share),) * 2
    bridges = [(end, nearest_on_segment(end, *other)) for end in one]
    bridges += [(nearest_on_segment(end, *one), end) for end in other]
    return min(bridges, key=lambda bridge: math.dist(*bridge))
