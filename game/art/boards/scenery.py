"""Paints the pictures that change nothing in play, on any layout."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product, repeat
from operator import sub
from typing import Any, NamedTuple

from game.art.boards.course import Course, Disc
from game.art.canvas import Canvas, Picture, plain_look
from game.content.themes import shipped_theme
from game.engine.geometry import Point, Rect
from game.engine.layouts import Layout
from game.engine.rules.chance import Chance
from game.formats.kinds.scenery import Background, Scenery
from game.formats.kinds.themes import Ornament, ThemeFile

MOST_SPOTS = 4000
# Square millimetres for each spot that is tried.
SPOT_AREA = 260
# An ornament with a share of 1 would be tried once in this much free ground.
FULL_SHARE_AREA = 2500
# Where there is little room, an ornament shrinks as far as this.
SMALLEST = 0.62
# Centres and radii apart, so that `map` can measure them all with no loop in Python.
_Discs = tuple[list[Point], list[float]]


def theme_of(layout: Layout[Any]) -> ThemeFile:
    theme = layout.dressing.theme
    if theme and layout.theme_section in theme.layouts:
        return theme
    return shipped_theme(str(layout.default_theme))


def paint_background(
    canvas: Canvas, background: Background | None, board: Rect, rounding: float = 0
) -> None:
    if background is None:
        return
    width, height = (side * background.scale for side in background.size or board[2:])
    box, sized = Rect.around(board.centre, width, height), background.size is not None
    look, picture = plain_look(image=background.image), Canvas()
    how = (background.angle, background.opacity, sized, not sized)
    picture.strokes.append(Picture(look, box.moved(*background.offset), *how))
    canvas.inset(picture, board, board, rounding)


def paint_scenery(canvas: Canvas, layout: Layout[Any], pictures: Iterable[Scenery]) -> None:
    for scenery in pictures:
        box = layout.scenery_box(scenery)
        canvas.picture(scenery.image, box, scenery.angle, mirrored=scenery.mirrored)


class Room:
    """Says how far a point is from the nearest of many discs, as far as `reach`."""

    def __init__(self, discs: Iterable[Disc], reach: float = 70) -> None:
        self.reach = reach
        self._cells: defaultdict[tuple[int, int], _Discs] = defaultdict(lambda: ([], []))
        self._vast: list[Disc] = []
        for disc in discs:
            self.add(*disc)

    def add(self, at: Point, radius: float) -> None:
        if radius > 4 * self.reach:
            self._vast.append((at, radius))
            return
        span, side = radius + self.reach, self.reach
        ranges = (range(int((n - span) // side), int((n + span) // side) + 1) for n in at)
        for column, row in product(*ranges):
            centres, radii = self._cells[column, row]
            centres.append(at)
            radii.append(radius)

    def __call__(self, point: Point) -> float:
        gap = self.reach
        if near := self._cells.get((int(point[0] // gap), int(point[1] // gap))):
            gap = min(gap, *map(sub, map(math.dist, repeat(point), near[0]), near[1]))
        for at, radius in self._vast:
            gap = min(gap, math.dist(point, at) - radius)
        return gap


class Planted(NamedTuple):
    image: str
    at: Point
    side: float
    angle: float


def scattered(
    ornaments: Sequence[Ornament],
    box: Rect,
    room: Callable[[Point], float],
    scale: float = 1,
    plenty: float = 1,
) -> list[Planted]:
    """Ornaments wherever there is `room`, clear of each other, and the same every time."""
    chance, area = Chance(len(ornaments)), box.width * box.height
    count = min(MOST_SPOTS, int(area / SPOT_AREA))
    free = []
    for _ in range(count):
        x, y = at = chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom)
        if (gap := min(room(at), x - box.x, box.right - x, y - box.y, box.bottom - y)) > 4:
            free.append((at, gap))
    free_area = area * len(free) / max(count, 1)
    most = min(plenty * free_area / FULL_SHARE_AREA / scale**2, len(free) / 4)
    planted: list[Planted] = []
    others = Room((), max((one.size * scale for one in ornaments), default=1))
    for ornament in (one for one in ornaments if one.share):
        wanted, alike = max(1, round(most * ornament.share)), list[Point]()
        # What is rare is spread over the board. What is common may stand in groves.
        apart = math.sqrt(area / wanted) * (0.45 if ornament.share < 0.1 else 0)
        for shrink, (at, gap) in product((1, 0.8, SMALLEST), free):
            side = ornament.size * scale * shrink
            fits = gap > side * 0.47 and others(at) > side * 0.46
            if fits and not (apart and any(math.dist(at, other) < apart for other in alike)):
                angle = chance.uniform(0, 360) if ornament.flat else 0
                planted.append(Planted(ornament.image, at, side * chance.uniform(0.9, 1), angle))
                others.add(at, side * 0.46)
                alike.append(at)
                if len(alike) == wanted:
                    break
    return planted


def paint_planted(
    canvas: Canvas, planted: list[Planted], layout: Layout[Any], course: Course, opacity: float = 1
) -> None:
    """Less those in the way of the track's own things, so that moving one shifts no other."""
    boxes = map(layout.scenery_box, layout.dressing.scenery)
    reach = max((one.side for one in planted), default=1)
    room = Room([*course.taken, *((box.centre, box.width * 0.42) for box in boxes)], reach)
    for image, at, side, angle in sorted(planted, key=lambda one: -one.at[1]):
        if room(at) > side * 0.42:
            canvas.picture(image, Rect.around(at, side, side), angle, opacity)
