"""Lays out a route, and finds where a short cut or a ladder can cross the land between."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from game.api import Chance, PathLayout, Point, geometry

SQUARE = PathLayout.token_size
# Between the middles of two stretches of road, so that there is a verge to see.
CLEARANCE = 1.65 * SQUARE
SHARPEST_BEND = 68
NARROWEST, WIDEST, SLACK = 1.25, 2.5, 0.12
# In squares, for each square of road. With more, the road is drawn small.
MOST_LAND = 6


class Crossing(NamedTuple):
    """A straight way over open land, from one square to a later one."""

    first: int
    last: int
    length: float
    slant: float
    """How far, in degrees, it is from a right angle to the road, at its worse end."""


def laid_out(road: dict[str, Any]) -> PathLayout:
    return PathLayout(PathLayout.map_model.model_validate(road))


def at_scale(route: Sequence[Point], squares: int, chance: Chance) -> list[list[int]]:
    """In round millimetres, perhaps mirrored, and stretched if it would not fill a window."""
    drawn = geometry.Rect.enclosing(geometry.smoothed(route, 2))
    shape = drawn.width / (drawn.height or 1)
    stretch = min(max(shape, NARROWEST + SLACK), WIDEST - SLACK) / (shape or 1)
    route = [(x * stretch, y) for x, y in route]
    length = sum(math.dist(a, b) for a, b in pairwise(geometry.smoothed(route)))
    across, up = (chance.choice((-1, 1)) * squares * SQUARE / length for _ in range(2))
    points = [(x * across, y * up) for x, y in route]
    box = geometry.Rect.enclosing(points)
    return [[5 * round((x - box.x) / 5), 5 * round((y - box.y) / 5)] for x, y in points]


def is_handsome(layout: PathLayout) -> bool:
    """It fills a window well, has no kink, and keeps its distance from itself."""
    if not NARROWEST <= layout.bounds.width / layout.bounds.height <= WIDEST:
        return False
    if layout.bounds.width * layout.bounds.height > MOST_LAND * (layout.last + 8) * SQUARE**2:
        return False
    poses = [layout.along(step * SQUARE) for step in range(round(layout.length / SQUARE) + 1)]
    if any(abs(geometry.turn_between(a[1], b[1])) > SHARPEST_BEND for a, b in pairwise(poses)):
        return False
    for (early, a), (late, b) in combinations(enumerate(poses), 2):
        if late - early > 3 and math.dist(a[0], b[0]) < CLEARANCE:
            crosses = 50 < abs(geometry.turn_between(a[1], b[1])) < 130
            if not crosses or early < 5 or late > len(poses) - 9:
                return False
    return True


def heading_at(layout: PathLayout, square: int) -> float:
    return layout.along(layout.distance_to(square))[1]


def stands_alone(layout: PathLayout, square: int) -> bool:
    """Whether the road is straight here, with room for something that sticks out on both sides."""
    before, after = (heading_at(layout, square + step) for step in (-1, 1))
    middle = layout.point(square)
    # The road's own three squares lie this near, and no more may.
    near = sum(math.dist(layout.point(at), middle) < 1.85 * SQUARE for at in layout.squares)
    bridges = [layout.along(c.under * layout.length)[0] for c in layout.roads[0].underpasses]
    clear = near <= 3 and all(math.dist(bridge, middle) > 2.6 * SQUARE for bridge in bridges)
    return clear and abs(geometry.turn_between(before, after)) < 35


def crossings(layout: PathLayout, skipped: range, longest: float) -> Iterator[Crossing]:
    """Those whose ends are so many squares apart, and that pass no road."""
    steps = range(round(2 * layout.length / SQUARE))
    road = [layout.along(step * SQUARE / 2)[0] for step in steps]
    road += [layout.point(square) for squares in layout.forks for square in squares]
    points = {square: layout.point(square) for square in range(2, layout.map.squares)}
    for first, last in combinations(points, 2):
        a, b = points[first], points[last]
        if last - first not in skipped or not 1.9 * SQUARE < math.dist(a, b) < longest:
            continue
        middle, reach = geometry.between(a, b, 0.5), math.dist(a, b) / 2 + SQUARE
        near = (p for p in road if math.dist(p, middle) <= reach)
        passed = (p for p in near if min(math.dist(p, a), math.dist(p, b)) > 1.3 * SQUARE)
        if all(math.dist(p, geometry.nearest_on_segment(p, a, b)) > SQUARE for p in passed):
            turns = (heading_at(layout, end) - geometry.bearing(a, b) for end in (first, last))
            yield Crossing(first, last, math.dist(a, b), max(abs(t % 180 - 90) for t in turns))


def short_cut(layout: PathLayout, chance: Chance) -> dict[str, Any] | None:
    """A fork that saves a few squares, but not so many that the rest of the road is wasted."""
    forks = []
    for way in crossings(layout, range(6, 9 + layout.map.squares // 8), 7 * SQUARE):
        squares = round(way.length / SQUARE - 1.45)
        saved = way.last - way.first - squares - 1
        if way.slant < 32 and 2 <= squares <= 5 and 3 <= saved <= 4 + layout.map.squares // 10:
            forks.append({"from": way.first, "to": way.last, "squares": squares})
    return {**chance.choice(forks), "name": "Short cut"} if forks else None
