"""Paints hex maps: grounds, scenery, a faint grid on the roads, and walls."""

from collections.abc import Iterable

from game.art.boards.hex.borders import STONE
from game.art.boards.hex.grounds import Grounds
from game.art.boards.hex.jumps import paint_jumps
from game.art.boards.hex.textures import dots
from game.art.canvas import Canvas
from game.art.palette import INK, faded, lighter
from game.engine.geometry import Rect
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import HEX_WIDTH, SIDES, Hex, centre_of, edge_ends, neighbour
from game.engine.layouts.hex_map import Scenery

__all__ = ["paint", "paint_jumps"]

BRICK = "#b9694c"


def paint(canvas: Canvas, layout: HexLayout) -> None:
    """All but the jumps: see `paint_jumps`."""
    board = Canvas()
    grounds = Grounds(board, layout)
    grounds.paint_roads()
    _paint_scenery(board, (s for s in layout.map.scenery if s.at in grounds.roads))
    _paint_grid(board, grounds.roads)
    grounds.paint_solids()
    _paint_scenery(board, (s for s in layout.map.scenery if s.at not in grounds.roads))
    _paint_walls(board, layout)
    canvas.inset(board, layout.bounds, layout.bounds, rounding=10)
    canvas.box(layout.bounds.inset(1), stroke=INK, width=2, rounding=9)


def _paint_scenery(canvas: Canvas, pictures: Iterable[Scenery]) -> None:
    for scenery in pictures:
        size, (right, down) = scenery.size * HEX_WIDTH, scenery.nudge
        box = Rect.around(centre_of(scenery.at), size, size)
        canvas.picture(
            scenery.image, box.moved(right * HEX_WIDTH, -down * HEX_WIDTH), scenery.angle
        )


def _paint_grid(canvas: Canvas, roads: set[Hex]) -> None:
    edges = [(at, side) for at in sorted(roads) for side in SIDES[:3]]
    lines = [edge_ends(*edge) for edge in edges if neighbour(*edge) in roads]
    canvas.lines(lines, stroke=faded(INK, 0.15), width=0.6)


def _paint_walls(canvas: Canvas, layout: HexLayout) -> None:
    walls = [edge_ends(wall.at, wall.side) for wall in layout.map.walls]
    canvas.lines(walls, stroke=INK, width=5.4, shadow=1.2)
    canvas.lines(walls, stroke=BRICK, width=3.6)
    pillars = [end for ends in walls for end in ends]
    dots(canvas, pillars, 6.8, INK)
    dots(canvas, pillars, 5, lighter(STONE, 0.5))
