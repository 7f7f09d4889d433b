"""What lets a player count hexes, and tell road from barrier, on any ground or picture."""

from collections.abc import Collection

from game.art.boards.hex.outlines import outlines
from game.art.canvas import Canvas
from game.art.palette import ACCENT, INK, WHITE, faded
from game.engine.layouts.hex_grid import SIDES, Hex, edge_ends, neighbour

DARK = "#241a14"


def paint_grid(canvas: Canvas, roads: Collection[Hex], *, bold: bool = False) -> None:
    """A dark line on a light one, so that one of them shows on whatever lies below."""
    edges = [(at, side) for at in sorted(roads) for side in SIDES[:3]]
    lines = [edge_ends(*edge) for edge in edges if neighbour(*edge) in roads]
    canvas.lines(lines, stroke=faded(WHITE, 0.62 if bold else 0.36), width=2.6)
    canvas.lines(lines, stroke=faded(DARK, 0.7 if bold else 0.44), width=1)


def shade_solids(canvas: Canvas, solids: Collection[Hex], craters: Collection[Hex]) -> None:
    """Over a picture, which need not show where the road ends."""
    loops = outlines(solids, 0)
    canvas.area(loops, fill=faded(INK, 0.26))
    canvas.area(outlines(craters, 0), fill=faded(ACCENT, 0.45), stroke=INK, dash=(3, 3))
    canvas.area(loops, stroke=WHITE, width=5)
    canvas.area(loops, stroke=INK, width=2.8)
