"""The outlines of roads. Each is a route for a road of so many squares, at any scale."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.api import Chance, Point


class Shape(NamedTuple):
    nouns: tuple[str, ...]
    draw: Callable[[int, Chance], list[Point]]


def _hairpins(squares: int, chance: Chance) -> list[Point]:
    """To and fro up a hill, or along a valley."""
    upright = chance.below(2)
    legs = max(3, round(math.sqrt(squares) * (0.85 if upright else 0.45)) + chance.below(2))
    reach = max(1.0, squares / legs / 2.9 - 0.6)
    points: list[Point] = []
    for leg in range(legs):
        near, far = (chance.uniform(0, 0.3) * reach * (0 < leg < legs - 1) for _ in range(2))
        steps = max(2, round(reach * 1.1))
        run = [
            (near + (reach - near - far) * step / steps, leg + chance.uniform(-0.17, 0.17))
            for step in range(steps + 1)
        ]
        points += run[::-1] if leg % 2 else run
    lean = chance.uniform(-0.2, 0.2)
    return [(y + lean * x, x) if upright else (x + lean * y, y) for x, y in points]


def _loop(squares: int, chance: Chance) -> list[Point]:
    """Round a lake, with more bays the longer it is. It ends near its start."""
    bays = max(2, round(squares / 15) + chance.below(2))
    depth, phase = min(0.45, squares / 150) * chance.uniform(0.8, 1.2), chance.uniform(0, math.tau)
    first, count = chance.uniform(0, math.tau), 4 * bays + 2
    sweep = math.tau * (1 - 2.6 / squares)
    points = []
    for step in range(count + 1):
        turn = first + sweep * step / count
        radius = 1 + depth * math.sin(bays * turn + phase) + chance.uniform(-0.06, 0.06)
        points.append((1.55 * radius * math.cos(turn), radius * math.sin(turn)))
    return points


def _eight(squares: int, chance: Chance) -> list[Point]:
    first, count = chance.uniform(0.9, 2.2), 14 if squares < 40 else 26
    sweep, uneven = math.tau * (1 - 3 / squares), chance.uniform(-0.25, 0.25)
    waves = 0.2 if squares > 60 else 0.09 if squares > 40 else 0
    points = []
    for step in range(count + 1):
        turn = first + sweep * step / count
        size = 1 + uneven * math.sin(turn) + waves * math.sin(9 * turn) * abs(math.sin(turn))
        points.append((1.75 * size * math.sin(turn), size * math.sin(2 * turn) * 0.95))
    return points


def _spiral(squares: int, chance: Chance) -> list[Point]:
    turns, first = 0.72 + squares / 52, chance.uniform(0, math.tau)
    count, inner = round(turns * 9), chance.uniform(0.3, 0.45)
    points = []
    for step in range(count + 1):
        turn = math.tau * turns * step / count
        radius = inner + turns - turn / math.tau + chance.uniform(-0.09, 0.09)
        across = math.cos(first + turn)
        points.append(((radius + 0.5 * turns) * across, radius * math.sin(first + turn)))
    return points[::-1] if chance.below(3) == 0 else points


def _curls(squares: int, chance: Chance) -> list[Point]:
    """The road loops over itself, once or more."""
    curls = max(1, round(squares / 27))
    points: list[Point] = [(-0.9, chance.uniform(-0.5, 0.5))]
    x, side = 0.0, 1
    for _ in range(curls):
        wide, tall = chance.uniform(0.75, 1), chance.uniform(1.7, 2.3) * side
        low = -0.55 * side
        points += [(x, low), (x + 1.2, low), (x + 1.4 + wide, tall * 0.55)]
        points += [(x + 1.4 + wide * 0.6, tall), (x + 1.4 - wide * 0.6, tall)]
        points += [(x + 1.4 - wide, tall * 0.55), (x + 1.6, low), (x + 2.5, low)]
        x += 2.9 if curls > 1 else 2.7
    return [*points, (x + 0.7, chance.uniform(0, 1.4))]


def _ramble(squares: int, chance: Chance) -> list[Point]:
    """A walk over a grid of fields that never meets itself."""
    cells = round(squares / 2.45)
    rows = max(2, round(math.sqrt(cells / 1.55)))
    columns = math.ceil(cells * 1.12 / rows)
    walk = [(0, chance.below(rows))]
    untried = [_ways_on(walk, columns, rows, chance)]
    for _ in range(2000):
        if len(walk) == cells or not (untried[-1] or len(walk) > 1):
            break
        if untried[-1]:
            walk.append(untried[-1].pop())
            untried.append(_ways_on(walk, columns, rows, chance))
        else:
            del walk[-1], untried[-1]
    return [(x + chance.uniform(-0.14, 0.14), y + chance.uniform(-0.14, 0.14)) for x, y in walk]


def _ways_on(
    walk: list[tuple[int, int]], columns: int, rows: int, chance: Chance
) -> list[tuple[int, int]]:
    x, y = walk[-1]
    around = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
    ways = [at for at in around if 0 <= at[0] < columns and 0 <= at[1] < rows and at not in walk]
    chance.shuffle(ways)
    return ways


SHAPES = (
    Shape(("Hairpins", "Pass", "Climb"), _hairpins),
    Shape(("Loop", "Circuit", "Round"), _loop),
    Shape(("Eight", "Crossing"), _eight),
    Shape(("Spiral", "Snail"), _spiral),
    Shape(("Curls", "Corkscrew"), _curls),
    Shape(("Ramble", "Rally", "Lanes"), _ramble),
)
