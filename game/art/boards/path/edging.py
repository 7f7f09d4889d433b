"""What lines a road's verges."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from game.art.boards.textures import dots, lamps, luck, shifted, snow_bank, strewn
from game.art.canvas import Canvas
from game.art.palette import INK, darker, faded, lighter
from game.engine.geometry import Point
from game.engine.layouts.path_road import ROAD_WIDTH, Road
from game.formats.kinds.themes import Edging

ASIDE = ROAD_WIDTH / 2 + 4
STEP = 5
MOST_STEPS = 6000
Runs = Sequence[Sequence[Point]]


def verges(roads: Sequence[Road], aside: float = ASIDE) -> Iterator[list[Point]]:
    """Evenly spaced points down both sides of the roads, broken where another road meets them."""

    def is_clear(point: Point) -> bool:
        return all(next(road.nearby(point, aside - 1), None) is None for road in roads)

    for road in roads:
        steps = min(MOST_STEPS, math.ceil(road.length / STEP)) or 1
        for side in (-aside, aside):
            points = (road.along(road.length * step / steps, side)[0] for step in range(steps + 1))
            for clear, run in groupby(points, is_clear):
                if clear and len(even := _evened(list(run))) > 2:
                    yield even


def _evened(points: list[Point]) -> list[Point]:
    """Inside a bend they crowd together."""
    kept = points[:1]
    for point in points:
        if math.dist(point, kept[-1]) > STEP * 0.7:
            kept.append(point)
    return kept


def _every(runs: Runs, count: int) -> list[Point]:
    return [point for run in runs for point in run[::count]]


def _kerb(canvas: Canvas, runs: Runs, colours: Sequence[str]) -> None:
    canvas.lines(runs, stroke=INK, width=8)
    canvas.lines(runs, stroke=colours[-1], width=6)
    for index, colour in enumerate(colours[:-1]):
        period = 3 * len(colours)
        blocks = [run[at : at + 3] for run in runs for at in range(3 * index, len(run), period)]
        canvas.lines(blocks, stroke=colour, width=6)


def _stones(canvas: Canvas, runs: Runs, colours: Sequence[str]) -> None:
    stones = strewn(_every(runs, 2), 0.6, 1.3, 0)
    for index, colour in enumerate(colours):
        some = [at for at in stones if int(luck(at, 1) * len(colours)) == index]
        size = 7.5 - index % 3 * 1.3
        dots(canvas, some, size + 1.8, darker(colour, 0.6))
        dots(canvas, some, size, colour)
        dots(canvas, shifted(some, -0.7, 0.9), size * 0.4, lighter(colour, 0.3))


def _drifts(canvas: Canvas, runs: Runs, colours: Sequence[str]) -> None:
    snow_bank(canvas, strewn(_every(runs, 1), 0.85, 1.6, 0), 9, colours[0], "#8fb2d4")


def _lights(canvas: Canvas, runs: Runs, colours: Sequence[str]) -> None:
    canvas.lines(runs, stroke=faded(colours[0], 0.45), width=1)
    spots = _every(runs, 5)
    for index, colour in enumerate(colours):
        lamps(canvas, spots[index :: len(colours)], 4.6, colour)


def _rope(canvas: Canvas, runs: Runs, colours: Sequence[str]) -> None:
    spans = [
        [a, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2 - 3), b]
        for run in runs
        for a, b in pairwise(shifted([*run[:-3:6], run[-1]], 0, 4))
    ]
    canvas.lines(spans, stroke=INK, width=3, rounding=12)
    canvas.lines(spans, stroke=colours[0], width=1.6, rounding=12)
    feet = [at for run in runs for at in (*run[:-3:6], run[-1])]
    posts = [[(x, y - 2), (x, y + 4)] for x, y in feet]
    canvas.lines(posts, stroke=INK, width=6.4)
    canvas.lines(posts, stroke="#a9713f", width=4.4)
    dots(canvas, shifted(feet, 0, 4), 4.2, "#e3bf8a")


def _icing(canvas: Canvas, runs: Runs, colours: Sequence[str]) -> None:
    beads = _every(runs, 2)
    canvas.lines(runs, stroke=darker(colours[0], 0.5), width=5.6)
    dots(canvas, beads, 9.2, darker(colours[0], 0.5))
    canvas.lines(runs, stroke=colours[0], width=4)
    dots(canvas, beads, 7.6, colours[0])
    dots(canvas, beads[::4], 3.8, "#e8467c")


EDGINGS: dict[Edging, Callable[[Canvas, Runs, Sequence[str]], None]] = {
    "kerb": _kerb,
    "stones": _stones,
    "drifts": _drifts,
    "lights": _lights,
    "rope": _rope,
    "icing": _icing,
}
