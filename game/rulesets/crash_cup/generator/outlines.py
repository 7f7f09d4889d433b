"""The outlines of arenas, each drawn round (0, 0) and about 1 from it to a wall."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.api import Chance, Point, geometry

Corners = list[tuple[Point, float]]
"""Anticlockwise, each with the radius that rounds it."""
# As round as a corner's sides allow.
FULLY = 9.0


class ArenaShape(NamedTuple):
    nouns: Sequence[str]
    words: str
    folds: int
    """How many times it looks the same in one turn. Each is also its own mirror image."""
    draw: Callable[[Chance], Corners]


def _repeated(folds: int, *corners: tuple[float, float, float]) -> Corners:
    """Each is an angle from straight up, a distance and a radius."""
    return [
        (geometry.towards((0, 0), 90 + 360 * fold / folds + angle, distance), radius)
        for fold in range(folds)
        for angle, distance, radius in corners
    ]


def _mirrored(*right: tuple[float, float, float]) -> Corners:
    """From the right half, bottom to top."""
    left = [(-x, y, radius) for x, y, radius in reversed(right) if x]
    return [((x, y), radius) for x, y, radius in (*right, *left)]


def _polygon(sides: int) -> Callable[[Chance], Corners]:
    reach = 1 / math.cos(math.pi / sides)
    turn = 180 / sides if sides % 2 == 0 else 0
    return lambda chance: _repeated(sides, (turn, reach, chance.choice((0, 0, 0.35))))


def _oval(chance: Chance) -> Corners:
    long, radius = chance.uniform(1.3, 1.55), chance.choice((FULLY, FULLY, 0.55))
    return _mirrored((long, -0.9, radius), (long, 0.9, radius))


def _diamond(chance: Chance) -> Corners:
    long = chance.uniform(1.85, 2.1)
    return _mirrored((0, -1.15, 0.4), (long, 0, 0.3), (0, 1.15, 0.4))


def _cross(chance: Chance) -> Corners:
    arm, long, radius = chance.uniform(0.58, 0.68), 1.45, chance.choice((0, 0.3))
    quarter = ((long, arm, radius), (arm + 0.2, arm, 0), (arm + 0.2, 1.1, radius))
    return _mirrored(*((x, -y, r) for x, y, r in reversed(quarter)), *quarter)


def _flower(petals: int) -> Callable[[Chance], Corners]:
    step = 360 / petals

    def draw(chance: Chance) -> Corners:
        reach, half = chance.uniform(1.22, 1.32), step * 0.27
        return _repeated(petals, (-half, reach, FULLY), (half, reach, FULLY), (step / 2, 0.88, 0))

    return draw


def _star(points: int) -> Callable[[Chance], Corners]:
    return lambda chance: _repeated(
        points, (0, chance.uniform(1.4, 1.55), 0.12), (180 / points, 0.88, 0)
    )


def _peanut(chance: Chance) -> Corners:
    waist, radius = chance.uniform(0.62, 0.72), chance.choice((0, 0.6))
    end = ((1.0, -1.05, radius), (1.6, -0.45, radius), (1.6, 0.45, radius), (1.0, 1.05, radius))
    return _mirrored((0, -waist, radius), *end, (0, waist, radius))


def _heart(chance: Chance) -> Corners:
    wide = chance.uniform(1.35, 1.5)
    lobe = ((wide, 0.0, FULLY), (wide, 1.15, FULLY), (0.4, 1.15, FULLY))
    return _mirrored((0, -1.25, 0.15), *lobe, (0, 0.75, 0))


def _shield(chance: Chance) -> Corners:
    wide = chance.uniform(1.05, 1.25)
    return _mirrored(
        (0, -1.25, 0), (wide, -0.6, 0.9), (wide, 0.85, 0), (0.5, 0.85, 0.4), (0, 1.15, 0)
    )


def _triangle(chance: Chance) -> Corners:
    return _repeated(3, (0, 1.9, chance.uniform(0.4, 0.55)))


SHAPES = (
    ArenaShape(("Ring", "Circus"), "round", 4, lambda chance: _repeated(4, (45, 1.5, FULLY))),
    ArenaShape(("Stadium", "Rink"), "oval", 2, _oval),
    ArenaShape(("Pentagon", "Fort"), "five-sided", 5, _polygon(5)),
    ArenaShape(("Hive", "Bowl"), "six-sided", 6, _polygon(6)),
    ArenaShape(("Octagon", "Court"), "eight-sided", 4, _polygon(8)),
    ArenaShape(("Diamond", "Kite"), "diamond-shaped", 2, _diamond),
    ArenaShape(("Cross", "Plaza"), "cross-shaped", 2, _cross),
    ArenaShape(("Clover", "Garden"), "four-leaved", 4, _flower(4)),
    ArenaShape(("Daisy", "Rosette"), "flower-shaped", 6, _flower(6)),
    ArenaShape(("Star", "Citadel"), "star-shaped", 5, _star(5)),
    ArenaShape(("Bow Tie", "Butterfly"), "narrow-waisted", 2, _peanut),
    ArenaShape(("Heart",), "heart-shaped", 1, _heart),
    ArenaShape(("Shield", "Crest"), "shield-shaped", 1, _shield),
    ArenaShape(("Delta", "Triangle"), "three-cornered", 3, _triangle),
)
