"""What lets a player count hexes, and tell road from barrier, on any ground or picture."""

from collections.abc import Collection, Mapping, Sequence

from game.art.boards.hex.outlines import outlines
from game.art.canvas import Canvas
from game.art.palette import ACCENT, INK, WHITE, channels, faded
from game.engine.geometry import Point
from game.engine.layouts.hex_grid import SIDES, Hex, edge_ends, neighbour

DARK = "#241a14"
# A share of white's light.
DARKEST_FOR_INK = 0.18


def paint_grid(canvas: Canvas, roads: Mapping[Hex, str | None]) -> None:
    """`roads` has each road hex's colour, or None where a picture covers it."""
    lines: dict[str | None, list[Sequence[Point]]] = {DARK: [], WHITE: [], None: []}
    inks = {colour: colour and _ink_for(colour) for colour in set(roads.values())}
    for at in sorted(roads):
        for side in SIDES[:3]:
            if (near := neighbour(at, side)) in roads:
                ink = inks[roads[at]]
                lines[ink if ink == inks[roads[near]] else None].append(edge_ends(at, side))
    for ink in (DARK, WHITE):
        canvas.lines(lines[ink], stroke=faded(ink, 0.47), width=1.2)
    # One of two tones shows on whatever lies below. On a plain ground they would blur into it.
    canvas.lines(lines[None], stroke=faded(WHITE, 0.62), width=2.8)
    canvas.lines(lines[None], stroke=faded(DARK, 0.72), width=1.1)


def _ink_for(ground: str) -> str | None:
    """None for a colour, such as red, that is light on a screen and dark when printed in greys."""
    red, green, blue, _ = (channel / 255 for channel in channels(ground))
    on_screen = 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2
    in_greys = (0.299 * red + 0.587 * green + 0.114 * blue) ** 2.2
    if (on_screen > DARKEST_FOR_INK) != (in_greys > DARKEST_FOR_INK):
        return None
    return DARK if on_screen > DARKEST_FOR_INK else WHITE


def shade_solids(canvas: Canvas, solids: Collection[Hex], craters: Collection[Hex]) -> None:
    """Over a picture, which need not show where the road ends."""
    loops = outlines(solids, 0)
    canvas.area(loops, fill=faded(INK, 0.26))
    canvas.area(outlines(craters, 0), fill=faded(ACCENT, 0.45), stroke=INK, dash=(3, 3))
    canvas.area(loops, stroke=WHITE, width=5)
    canvas.area(loops, stroke=INK, width=2.8)
