"""A closed wall from a line drawn by hand."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise

from game.engine.geometry import Point, Rect
from game.engine.lanes import TOLERANCE, held_within, loop_of
from game.engine.lanes.fitting import fitted
from game.engine.lanes.walls import Wall, welded
from game.engine.outline import crossing

LEAST_ACROSS = 50
"""Millimetres, the narrower way."""


def ring_of(stroke: Sequence[Point], table: Rect) -> list[Point]:
    """The stroke on the table, less what overshoots its beginning. Its last point is its first."""
    line = held_within(stroke, table, 0, closed=True)
    loop = loop_of(line, min(Rect.enclosing(line)[2:]) / 4) or line
    return [*loop, loop[0]]


def is_roomy(ring: Sequence[Point]) -> bool:
    area = abs(sum(ax * by - ay * bx for (ax, ay), (bx, by) in pairwise(ring))) / 2
    return 4 * area > LEAST_ACROSS * sum(math.dist(*side) for side in pairwise(ring))


def crosses_itself(ring: Sequence[Point]) -> bool:
    """A hand's tremor makes loops too small to count."""
    points = [ring[0]]
    for point in ring:
        points += [point] if math.dist(point, points[-1]) > 2 * TOLERANCE else []
    sides = combinations(pairwise([*points, points[0]]), 2)
    return any(crossing(*a, *b) is not None for a, b in sides if not set(a) & set(b))


def walls_round(ring: Sequence[Point]) -> list[Wall]:
    """A small ring is followed more closely, or it would lose its shape."""
    tolerance = min(TOLERANCE, min(Rect.enclosing(ring)[2:]) / 15)
    return welded([(leg, False) for leg in fitted(ring[:-1], True, tolerance)])
