"""Paints jumps, which a track may turn off."""

from game.art import palette
from game.art.canvas import Canvas
from game.engine.geometry import between, towards
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import SIDES, angle_of, centre_of, edge_ends, turned
from game.formats.kinds.tokens import Side

# A lip lies inside its own hex, so that lava there hides the jump that it has removed.
LIP_INSET = 0.19
ARROW = ((8, 0), (1, 6), (1, 2.5), (-5, 2.5), (-5, -2.5), (1, -2.5), (1, -6))


def paint_jumps(canvas: Canvas, layout: HexLayout) -> None:
    """Paint the map's jumps, each a yellow lip with an arrow.

    The map's own painting leaves them out, since a track may set `jumps: false`. A ruleset's
    `decorate` calls this when they are in play.
    """
    lips = [
        [between(end, centre_of(at), LIP_INSET) for end in edge_ends(at, side)]
        for at, side in sorted(layout.jumps)
    ]
    canvas.lines(lips, stroke=palette.INK, width=4.6)
    canvas.lines(lips, stroke=palette.GOLD, width=3)
    for at in sorted({at for at, _ in layout.jumps}):
        for angle in _arrow_angles([side for side in SIDES if layout.jumps_out(at, side)]):
            middle = towards(centre_of(at), angle, -0.5)
            arrow = [towards(towards(middle, angle, x), angle + 90, y) for x, y in ARROW]
            canvas.polygon(arrow, fill=palette.ACCENT, stroke=palette.INK, width=0.9)


def _arrow_angles(sides: list[Side]) -> list[float]:
    """Two sides that meet share one arrow, which points between them."""
    for side in sides:
        if set(sides) == {side, turned(side, 1)}:
            return [angle_of(side) - 30]
    return [angle_of(side) for side in sides]
