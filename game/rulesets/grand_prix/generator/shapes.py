"""The outlines of roads. Each is a route for a road of so many squares, at any scale."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.api import Chance, Point

Cell = tuple[int, int]


class Shape(NamedTuple):
    nouns: tuple[str, ...]
    draw: Callable[[int, Chance], list[Point]]


def _hairpins(squares: int, chance: Chance) -> list[Point]:
    """To and fro up a hill, or along a valley."""
    upright = chance.below(2)
    legs = max(3, round(math.sqrt(squares) * (0.85 if upright else 0.45)) + chance.below(2))
    reach = max(1.0, squares / legs / 2.9 - 0.6)
    # Both legs of a bend end level with each other, or it would have a kink.
    bends = [reach * abs(n % 2 - chance.uniform(0, 0.2) * (0 < n < legs)) for n in range(legs + 1)]
    points: list[Point] = []
    for leg, (start, end) in enumerate(pairwise(bends)):
        steps = max(2, round(abs(end - start) * 1.1))
        for step in range(steps + 1):
            wave = chance.uniform(-0.17, 0.17) * (1 < step < steps - 1)
            points.append((start + (end - start) * step / steps, leg + wave))
    lean = chance.uniform(-0.2, 0.2)
    return [(y + lean * x, x) if upright else (x + lean * y, y) for x, y in points]


def _loop(squares: int, chance: Chance) -> list[Point]:
    """Round the edge of a branching lake. It ends near its start."""
    cells = max(3, round(squares / 10.5))
    rows = 2 if cells < 7 else 2 + chance.below(2)
    columns = max(rows + 1, math.ceil(cells / rows))
    lake = [(chance.below(columns), chance.below(rows))]
    shore = _corners(lake[0])
    while len(lake) < cells:
        start = chance.choice(lake)
        for cell in _ways_on(start, lake, columns, rows, chance)[:1]:
            lake.append(cell)
            shore = _joined(shore, start, cell)
    first = chance.below(len(shore))
    return _shaken((shore[first:] + shore[:first])[1:], 0.2, chance)


def _corners(cell: Cell) -> list[Cell]:
    """Counter-clockwise, on a grid twice as fine."""
    x, y = 2 * cell[0], 2 * cell[1]
    return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]


def _joined(shore: list[Cell], old: Cell, new: Cell) -> list[Cell]:
    """The shore, led round a new cell from the side of the old one that faces it."""
    side = ((0, -1), (1, 0), (0, 1), (-1, 0)).index((new[0] - old[0], new[1] - old[1]))
    after, corners = shore.index(_corners(old)[side]) + 1, _corners(new)
    return [*shore[:after], *(corners[(side + n) % 4] for n in range(-1, 3)), *shore[after:]]


def _eight(squares: int, chance: Chance) -> list[Point]:
    """A long one has three lobes, or it would enclose more land than a window can show."""
    lobes = 3 if squares > 70 else 2
    first, count = chance.uniform(1, 2.1), 8 * lobes
    sweep, uneven = math.tau * (1 - 3 / squares), chance.uniform(-0.2, 0.2)
    points = []
    for step in range(count + 1):
        turn = first + sweep * step / count
        size, across = 1 + uneven * math.sin(turn), math.sin(turn)
        # Evens out the lobes, of which the outer ones would be the narrowest.
        across += (math.asin(across) / (math.pi / 2) - across) * 0.35 * (lobes - 2)
        up = math.sin(lobes * (turn - math.pi / 2))
        points.append(((0.55 + 0.6 * lobes) * across, size * up * 0.95))
    return _shaken(points, 0.07, chance)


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
    curls = 1 if squares < 45 else 2
    points: list[Point] = [(-0.9, chance.uniform(-0.5, 0.5))]
    x, low = 0.0, -0.55
    for _ in range(curls):
        wide, tall = chance.uniform(0.75, 1), chance.uniform(1.7, 2.3)
        points += [(x, low), (x + 1.2, low), (x + 1.4 + wide, tall * 0.55)]
        points += [(x + 1.4 + wide * 0.6, tall), (x + 1.4 - wide * 0.6, tall)]
        points += [(x + 1.4 - wide, tall * 0.55), (x + 1.6, low), (x + 2.5, low)]
        x += 2.9 if curls > 1 else 2.7
    if squares < 70:
        return [*points, (x + 0.7, chance.uniform(0, 1.4))]
    way_back = [(x + 0.6 - step * x / 4, 3.3 + chance.uniform(-0.3, 0.3)) for step in range(5)]
    return [*points, (x + 0.7, 0.2), (x + 0.4, 1.7), *way_back]


def _ramble(squares: int, chance: Chance) -> list[Point]:
    """A walk over a grid of fields that never meets itself."""
    cells = round(squares / 2.45)
    rows = max(2, round(math.sqrt(cells / 1.55)))
    columns = math.ceil(cells * 1.12 / rows)
    walk = [(0, chance.below(rows))]
    untried = [_ways_on(walk[-1], walk, columns, rows, chance)]
    for _ in range(2000):
        if len(walk) == cells or not (untried[-1] or len(walk) > 1):
            break
        if untried[-1]:
            walk.append(untried[-1].pop())
            untried.append(_ways_on(walk[-1], walk, columns, rows, chance))
        else:
            del walk[-1], untried[-1]
    return _shaken(walk, 0.14, chance)


def _shaken(points: Sequence[Point], most: float, chance: Chance) -> list[Point]:
    return [(x + chance.uniform(-most, most), y + chance.uniform(-most, most)) for x, y in points]


def _ways_on(cell: Cell, taken: list[Cell], columns: int, rows: int, chance: Chance) -> list[Cell]:
    x, y = cell
    around = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
    ways = [at for at in around if 0 <= at[0] < columns and 0 <= at[1] < rows and at not in taken]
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
