"""Paints jumps, which a track may turn off."""

from game.art import palette
from game.art.canvas import Canvas
from game.engine.geometry import between, towards
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import angle_of, edge_ends


def paint_jumps(canvas: Canvas, layout: HexLayout) -> None:
    """Paint the map's jumps, each a striped lip with an arrow.

    The map's own painting leaves them out, since a track may set `jumps: false`. A ruleset's
    `decorate` calls this when they are in play.
    """
    jumps = sorted(layout.jumps)
    lips = [edge_ends(at, side) for at, side in jumps]
    canvas.lines(lips, stroke=palette.INK, width=4.4)
    canvas.lines(lips, stroke=palette.GOLD, width=2.8)
    for (_, side), ends in zip(jumps, lips, strict=True):
        middle, angle = between(*ends, 0.5), angle_of(side)
        base = towards(middle, angle, -3.2)
        arrow = [towards(middle, angle, 5), *(towards(base, angle + t, 4.6) for t in (90, -90))]
        canvas.polygon(arrow, fill=palette.ACCENT, stroke=palette.INK, width=0.9)
