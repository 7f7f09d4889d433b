"""What a road's squares are made of. The middle of each stays clear for its number."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.art.boards.textures import dots, luck
from game.art.canvas import Canvas
from game.art.palette import INK, WHITE, faded
from game.engine.geometry import Point
from game.engine.layouts.path_road import ROAD_WIDTH, Road
from game.formats.kinds.themes import Paving


class Slab(NamedTuple):
    """One square of a road."""

    road: Road
    start: float
    end: float

    def at(self, ahead: float, left: float) -> Point:
        """Both run from -1 to 1."""
        distance = self.start + (self.end - self.start) * (ahead + 1) / 2
        return self.road.along(distance, left * ROAD_WIDTH / 2)[0]

    def lengthwise(self, left: float, start: float = -1, end: float = 1) -> list[Point]:
        return [self.at(start + (end - start) * step / 5, left) for step in range(6)]

    def panel(self, share: float) -> list[Point]:
        return self.lengthwise(share, -share, share) + self.lengthwise(-share, share, -share)

    def spot(self, throw: int) -> tuple[float, float]:
        """Somewhere beside its number."""
        middle = self.at(0, 0)
        return luck(middle, throw, -0.75, 0.75), luck(middle, throw + 50, 0.4, 0.8) * (-1) ** throw


def _asphalt(canvas: Canvas, slabs: Sequence[Slab]) -> None:
    lines = [slab.lengthwise(side, -0.6, 0.6) for slab in slabs for side in (-0.8, 0.8)]
    canvas.lines(lines, stroke=faded(WHITE, 0.7), width=2)
    grit = [slab.at(*slab.spot(throw)) for slab in slabs for throw in range(6)]
    dots(canvas, grit, 1.5, faded(WHITE, 0.2))


def _cobbles(canvas: Canvas, slabs: Sequence[Slab]) -> None:
    stones = [
        [slab.at(ahead - 0.13, left), slab.at(ahead + 0.13, left)]
        for slab in slabs
        for left in (-0.8, -0.48, 0.48, 0.8)
        for ahead in ((-0.64, 0, 0.64) if abs(left) > 0.5 else (-0.34, 0.34))
    ]
    canvas.lines(stones, stroke=faded(INK, 0.12), width=8.4)
    canvas.lines(stones, stroke=faded(WHITE, 0.3), width=6.2)


def _planks(canvas: Canvas, slabs: Sequence[Slab]) -> None:
    seams = [[slab.at(at, -1), slab.at(at, 1)] for slab in slabs for at in (-0.5, 0, 0.5)]
    canvas.lines(seams, stroke=faded(INK, 0.11), width=0.9)
    boards = (-0.75, -0.25, 0.25, 0.75)
    nails = [slab.at(at, side) for slab in slabs for at in boards for side in (-0.84, 0.84)]
    dots(canvas, nails, 1.8, faded(INK, 0.4))


def _ice(canvas: Canvas, slabs: Sequence[Slab]) -> None:
    gleams = [
        [slab.at(ahead, left), slab.at(ahead + 0.2, left + 0.17)]
        for slab in slabs
        for throw in range(2)
        for ahead, left in [slab.spot(throw)]
        for ahead, left in ((ahead * 0.7, left - 0.08), (ahead * 0.7 - 0.18, left - 0.08))
    ]
    canvas.lines(gleams, stroke=faded(WHITE, 0.8), width=1.6)


def _panels(canvas: Canvas, slabs: Sequence[Slab]) -> None:
    canvas.area((slab.panel(0.84) for slab in slabs), stroke=faded(INK, 0.16), rounding=4)
    corners = [(ahead, left) for ahead in (-0.66, 0.66) for left in (-0.68, 0.68)]
    dots(canvas, [slab.at(*at) for slab in slabs for at in corners], 2.8, faded(INK, 0.3))


def _sweets(canvas: Canvas, slabs: Sequence[Slab]) -> None:
    panels = (slab.panel(0.78) for slab in slabs)
    canvas.area(panels, stroke=faded(WHITE, 0.55), width=2.6, rounding=8)


PAVINGS: dict[Paving, Callable[[Canvas, Sequence[Slab]], None]] = {
    "asphalt": _asphalt,
    "cobbles": _cobbles,
    "planks": _planks,
    "ice": _ice,
    "panels": _panels,
    "sweets": _sweets,
}
