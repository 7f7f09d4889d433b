"""The shapes of race courses, as the corners of a lane's middle line."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.api import Chance, Point, geometry

WIDTH = 170.0
"""Of the lane. The prefabs that span one are made for it."""
PITCH = WIDTH + 90
"""From the middle of a lane to the middle of one that runs back beside it."""


@dataclass
class Sketch:
    corners: list[Point]
    """Anticlockwise. The start is on the first side."""
    branch: list[Point] = field(default_factory=list)
    """A second way, which leaves the first and joins it again."""
    short_cut: bool = False


class CourseShape(NamedTuple):
    nouns: Sequence[str]
    words: str
    draw: Callable[[float, Chance], Sketch]
    """Takes about how long a lap should be."""


def _box(lap: float, chance: Chance, detours: float = 0, least: float = 0) -> tuple[float, float]:
    """The width and height of a loop. Its rounded corners save a little."""
    half = (lap * 1.1 - detours) / 2
    height = max(least, half * chance.uniform(0.3, 0.4))
    return half - height, height


def _tri_oval(lap: float, chance: Chance) -> Sketch:
    width, height = _box(lap * 1.25, chance)
    return Sketch([(0, 0), (width, 0), (width * chance.uniform(0.15, 0.85), height * 1.25)])


def _kidney(lap: float, chance: Chance) -> Sketch:
    width, height = _box(lap, chance, 120, 520)
    dent = (width * chance.uniform(0.42, 0.58), max(PITCH, height * chance.uniform(0.3, 0.5)))
    left = height * chance.uniform(0.95, 1.2)
    return Sketch([(0, 0), (width, 0), (width, height * 1.2), dent, (0, left * 1.1)])


def _boot(lap: float, chance: Chance) -> Sketch:
    width, height = _box(lap, chance, 0, 2.4 * PITCH)
    toe, leg = chance.uniform(PITCH, PITCH + 70), width * chance.uniform(0.32, 0.5)
    slope = chance.choice((0, 0, 120))
    top = [(width, toe), (leg + slope, toe), (leg, height), (0, height)]
    return Sketch([(0, 0), (width, 0), *top])


def _esses(lap: float, chance: Chance) -> Sketch:
    crests = 2 + (lap > 3700) + (lap > 4600)
    step, swing = chance.uniform(270, 320), chance.uniform(260, 340)
    width = step * (2 * crests - 2) + 2 * (shoulder := chance.uniform(150, 230))
    low = max(PITCH, (lap * 1.15 - 2.2 * width) / 2 - swing)
    waves = range(2 * crests - 1)
    top = [(width - shoulder - step * n, low + swing * (1 - n % 2)) for n in waves]
    return Sketch([(0, 0), (width, 0), *top])


def _hairpins(lap: float, chance: Chance) -> Sketch:
    tongues = 2 if lap > 4800 else 1
    depth = chance.uniform(280, 400)
    width, height = _box(lap, chance, 1.5 * depth * tongues)
    height = depth + PITCH
    width = max(PITCH * (2 * tongues + 1), (lap * 1.2 - 2 * depth * tongues) / 2 - height)
    spare = width - PITCH * (2 * tongues + 1)
    x, top = width - PITCH - spare * chance.choice((0, 0.5, 1)) / tongues, list[Point]()
    for _ in range(tongues):
        top += [(x, height), (x, PITCH), (x - PITCH, PITCH), (x - PITCH, height)]
        x -= 2 * PITCH
    return Sketch([(0, 0), (width, 0), (width, height), *top, (0, height)])


def _paperclip(lap: float, chance: Chance) -> Sketch:
    """A long hairpin that reaches in from one end."""
    height, depth = 3 * PITCH, chance.uniform(0.45, 0.6)
    width = (lap * 1.18 - 2 * height) / (2 + 2 * depth)
    tip, upper = max(PITCH, width * (1 - depth)), width * chance.choice((1, 0.85))
    tongue = [(width, PITCH), (tip, PITCH), (tip, 2 * PITCH), (upper, 2 * PITCH)]
    return Sketch([(0, 0), (width, 0), *tongue, (upper, height), (0, height)])


def _eight(lap: float, chance: Chance) -> Sketch:
    width, height = _box(lap * 0.95, chance, 300, 460)
    other = height * chance.uniform(0.75, 1)
    left = width * chance.uniform(0.5, 0.6)
    slant, low, high = chance.uniform(0.38, 0.5), (height - other) / 2, (height + other) / 2
    right = [(left + other * slant, high), (width, high), (width, low), (left + other * slant, low)]
    return Sketch(
        [(0, 0), (left - height * slant, 0), *right, (left - height * slant, height), (0, height)]
    )


def _fork(lap: float, chance: Chance) -> Sketch:
    """The back straight parts round an island."""
    width, height = _box(lap, chance, 100)
    width, height = max(width, 1250), max(height * 0.9, 430)
    middle, half, bulge = width / 2, min(width / 2 - 190, chance.uniform(430, 520)), 150

    def way(side: int) -> list[Point]:
        y, flat = height + side * bulge, half - 240
        return [
            (middle + half, height),
            (middle + flat, y),
            (middle - flat, y),
            (middle - half, height),
        ]

    ends = (middle + half + 70, height), (middle - half - 70, height)
    corners = [(0, 0), (width, 0), (width, height), *way(1), (0, height)]
    return Sketch(corners, [ends[0], *way(-1), ends[1]])


def _short_cut(lap: float, chance: Chance) -> Sketch:
    """The back straight makes a detour, and a second way goes straight on."""
    width, height = _box(lap, chance)
    width, height = max(width, 1200), max(PITCH + 60, height * 0.7)
    half, out = chance.uniform(260, 330), height + chance.uniform(270, 330)
    middle = chance.uniform(half + 330, max(half + 330, width - half - 330))
    neck = half - chance.choice((0, 110))
    detour = [
        (middle + half, height),
        (middle + neck, out),
        (middle - neck, out),
        (middle - half, height),
    ]
    corners = [(0, 0), (width, 0), (width, height), *detour, (0, height)]
    return Sketch(corners, [(middle + half + 160, height), (middle - half - 160, height)], True)


def slanted(sketch: Sketch, slant: float, flips: tuple[int, int]) -> Sketch:
    """Sheared by this many degrees, and mirrored along either axis."""
    shear = geometry.towards((0, 0), slant, 1)[1]

    def placed(points: list[Point]) -> list[Point]:
        return [((x + shear * y) * flips[0], y * flips[1]) for x, y in points]

    return Sketch(placed(sketch.corners), placed(sketch.branch), sketch.short_cut)


SHAPES = (
    CourseShape(("Triangle", "Speedway"), "a three-cornered loop", _tri_oval),
    CourseShape(("Loop", "Bean"), "a loop with a kink", _kidney),
    CourseShape(("Dogleg", "Circuit"), "a dogleg", _boot),
    CourseShape(("Esses", "Slalom"), "a loop with a winding back straight", _esses),
    CourseShape(("Hairpins", "Switchback"), "a course of hairpins", _hairpins),
    CourseShape(("Horseshoe", "Hook"), "a horseshoe", _paperclip),
    CourseShape(("Eight", "Crossroads", "Knot"), "a figure of eight", _eight),
    CourseShape(("Fork", "Island"), "a loop that forks round an island", _fork),
    CourseShape(
        ("Short Cut", "Gamble"), "a loop with a short cut, which has its price", _short_cut
    ),
)
