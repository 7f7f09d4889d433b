"""The middle line of a course: straight legs along the hexes' own six directions, in a ring."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from game.api import Chance, Side
from game.api.hex import SIDES, Hex, distance, neighbour, opposite

ORIGIN = (0, 0)
THROWS = 200

Leg = tuple[Side, int, int]
"""Its heading, and its least and greatest length."""


@dataclass(frozen=True)
class Shape:
    nouns: tuple[str, ...]
    words: str
    """For a track's description."""
    islands: int
    """How many the road goes round. With any other number, it has run into itself."""
    legs: tuple[Leg, ...]
    stem: tuple[int, int] | None = None
    """The least and greatest length of a two-way straight, with the legs at both its ends."""


def _legs(text: str) -> tuple[Leg, ...]:
    sides = {str(side): side for side in SIDES}
    legs = (leg.replace("-", " ").split() for leg in text.split(","))
    return tuple((sides[side], int(least), int(most)) for side, least, most in legs)


SHAPES = (
    Shape(
        ("Ring", "Oval", "Speedway"),
        "A fast ring",
        1,
        _legs("e 9-24, se 3-12, sw 3-12, w 9-24, nw 3-12, ne 3-12"),
    ),
    Shape(
        ("Circuit", "Sweep", "Swerve"),
        "A circuit with a dip in it",
        1,
        _legs("e 3-7, se 4-8, e 4-9, ne 4-8, e 3-7, se 3-9, sw 6-12, w 14-26, nw 6-12, ne 3-9"),
    ),
    Shape(
        ("Dogleg", "Boomerang", "Elbow"),
        "A circuit with a dogleg",
        1,
        _legs("e 12-26, se 3-12, sw 3-10, w 3-9, nw 5-10, w 7-16, nw 3-5, ne 3-6"),
    ),
    Shape(
        ("Hairpins", "Switchback", "Horseshoe"),
        "A circuit with three hairpins",
        1,
        _legs(
            "e 8-22, se 3-4, sw 4-4, w 4-12, sw 3-4, se 4-4, e 4-12, se 3-4, sw 4-4, w 8-22,"
            "nw 8-14, ne 8-14"
        ),
    ),
    Shape(
        ("Eight", "Crossover", "Butterfly"),
        "A figure of eight",
        2,
        _legs("e 5-9, se 12-18, e 5-9, ne 5-10, nw 5-10, w 5-9, sw 12-18, w 5-9, nw 5-10, ne 5-10"),
    ),
    Shape(
        ("Twist", "Crossroads", "Bow"),
        "A figure of eight with a long straight",
        2,
        _legs("e 18-30, se 3-6, sw 3-7, w 6-16, nw 14-20, w 3-8, sw 3-6, se 3-7"),
    ),
    Shape(
        ("Curl", "Loop", "Pretzel"),
        "A circuit that loops the loop",
        2,
        _legs(
            "e 4-14, se 9-10, sw 3-4, w 3-5, nw 3-4, ne 9-10, e 7-19, se 8-13, sw 9-14, w 10-32,"
            "nw 9-14, ne 8-13"
        ),
    ),
    Shape(
        ("Dumbbell", "Joust", "Shuttle"),
        "A two-way straight with a loop at each end",
        2,
        _legs("ne 3-7, e 3-6, se 3-7, sw 3-7, w 3-6, nw 3-7"),
        stem=(9, 15),
    ),
)


def sketch(shape: Shape, chance: Chance) -> list[Side] | None:
    """The heading of each step of a lap, flipped and driven any way round."""
    steps = _closed(shape.legs, chance)
    if steps and shape.stem:
        stem, far = _between(*shape.stem, chance), _closed(shape.legs, chance)
        out: list[Side] = ["e"] * stem
        steps = far and [*out, *steps, *map(opposite, [*out, *far])]
    if not steps:
        return None
    sign, half_turn = chance.choice((1, -1)), chance.choice((0, 3))
    steps = [SIDES[(sign * SIDES.index(side) + half_turn) % 6] for side in steps]
    return steps if chance.below(2) else [opposite(side) for side in reversed(steps)]


def walked(steps: Sequence[Side]) -> list[Hex]:
    """The hex from which each step is taken."""
    line = [ORIGIN]
    for side in steps[:-1]:
        line.append(neighbour(line[-1], side))
    return line


def keeps_apart(line: Sequence[Hex], gap: int) -> bool:
    """Whether two stretches come closer than `gap` only at a bend, or where they truly meet."""
    count = len(line)
    pairs = list(combinations(range(count), 2))
    meetings = [(one, other) for one, other in pairs if line[one] == line[other]]
    meetings += [(other, one) for one, other in meetings]

    def along(one: int, other: int) -> int:
        return min((other - one) % count, (one - other) % count)

    return all(
        (apart := distance(line[one], line[other])) >= gap
        or apart >= along(one, other) // 2
        or any(max(along(one, a), along(other, b)) <= gap + 1 for a, b in meetings)
        for one, other in pairs
    )


def _closed(legs: Sequence[Leg], chance: Chance) -> list[Side] | None:
    """Throws for all the legs but the last two, which must then lead home."""
    *free, (before, *before_range), (last, *last_range) = legs
    homeward = {
        neighbour(neighbour(ORIGIN, last, -b), before, -a): [before] * a + [last] * b
        for a in range(before_range[0], before_range[1] + 1)
        for b in range(last_range[0], last_range[1] + 1)
    }
    for _ in range(THROWS):
        at, steps = ORIGIN, []
        for side, least, most in free:
            length = _between(least, most, chance)
            at = neighbour(at, side, length)
            steps += [side] * length
        if at in homeward:
            return steps + homeward[at]
    return None


def _between(least: int, most: int, chance: Chance) -> int:
    return least + chance.below(most - least + 1)
