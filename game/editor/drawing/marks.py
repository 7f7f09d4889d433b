"""What the editor draws over a board. `pixel` keeps marks one size at any zoom."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise, starmap

from game.art import palette
from game.art.boards.hex import finish_of
from game.art.canvas import Canvas
from game.art.pieces import Piece
from game.editor.board.things import Thing, Things
from game.engine.geometry import Point, Rect, bearing, towards
from game.engine.layouts import hex_grid
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import SIDES, Hex, angle_of
from game.engine.outline import rotated


def edged(canvas: Canvas, line: Sequence[Point], colour: str, width: float, pixel: float) -> None:
    canvas.line(line, stroke=palette.INK, width=(width + 2.5) * pixel)
    canvas.line(line, stroke=colour, width=width * pixel)


def dot(canvas: Canvas, point: Point, colour: str, radius: float, pixel: float) -> None:
    canvas.circle(point, radius * pixel, fill=colour, stroke=palette.INK, width=1.6 * pixel)


def arrow(
    canvas: Canvas, line: Sequence[Point], colour: str, pixel: float, size: float = 1
) -> None:
    """Along a line, with its head beyond the last point."""
    edged(canvas, line, colour, 3 * size, pixel)
    angle = bearing(line[-2], line[-1])
    tip = towards(line[-1], angle, 8 * size * pixel)
    head = [tip, *(towards(tip, angle + turn, 12 * size * pixel) for turn in (148, -148))]
    canvas.polygon(head, fill=colour, stroke=palette.INK, width=1.4 * pixel)


def frame(canvas: Canvas, piece: Piece, colour: str, pixel: float) -> None:
    size = (piece.size[0] + 7 * pixel, piece.size[1] + 7 * pixel)
    corners = Piece(piece.look, piece.at, size, piece.angle).corners()
    for ink, width in ((palette.INK, 5), (colour, 2.5)):
        canvas.polygon(corners, stroke=ink, width=width * pixel, rounding=7 * pixel)


def ring(canvas: Canvas, thing: Thing, colour: str, pixel: float) -> None:
    """Picks a thing out."""
    if piece := thing.piece:
        across, up = rotated(thing.frame.centre, piece.angle)
        at, size = (piece.at[0] + across, piece.at[1] + up), thing.frame[2:]
        frame(canvas, Piece(piece.look, at, size, piece.angle), colour, pixel)
        return
    if len(thing.points) > 1:
        edged(canvas, thing.line, colour, 3, pixel)
    if not thing.field.is_edge:
        for point in thing.points:
            dot(canvas, point, colour, 7, pixel)
    _arrow(canvas, thing, colour, pixel)


def ground(canvas: Canvas, things: Things, hexes: Mapping[Hex, str]) -> None:
    """Hexes as they would be painted, each given with its character."""
    layout = things.layout
    assert isinstance(layout, HexLayout)
    for mark in set(hexes.values()) & layout.legend.keys():
        colour = finish_of(layout, layout.legend[mark]).colour
        shapes = (hex_grid.corners_of(at) for at, own in hexes.items() if own == mark)
        canvas.area(shapes, fill=colour, stroke=palette.darker(colour, 0.2), width=0.8)


def region(canvas: Canvas, hexes: Collection[Hex], colour: str, pixel: float) -> None:
    """A line round some hexes."""
    edges = [
        hex_grid.edge_ends(at, side)
        for at in hexes
        for side in SIDES
        if hex_grid.neighbour(at, side) not in hexes
    ]
    canvas.lines(edges, stroke=palette.INK, width=5 * pixel)
    canvas.lines(edges, stroke=colour, width=2.5 * pixel)


def band(canvas: Canvas, box: Rect, pixel: float) -> None:
    """The box that is being dragged out."""
    canvas.box(box, fill=palette.faded(palette.WHITE, 0.18), stroke=palette.INK, width=3 * pixel)
    canvas.box(box, stroke=palette.WHITE, width=1.5 * pixel, dash=(5 * pixel, 4 * pixel))


def _arrow(canvas: Canvas, thing: Thing, colour: str, pixel: float) -> None:
    one_way = thing.field.is_edge and thing.field.key != "walls"
    way = thing.part("side" if one_way else "facing")
    angle = angle_of(way) if way in SIDES else way
    if isinstance(angle, int | float):
        end = towards(thing.middle, angle, (8 if one_way else 22) * pixel)
        arrow(canvas, [thing.middle, end], colour, pixel)


def sketch(canvas: Canvas, thing: Thing, pixel: float) -> None:
    """Stands in for a part of the course that the ruleset does not paint."""
    ring(canvas, thing, palette.WHITE, pixel)
    x, y = thing.middle
    canvas.label(thing.title, (x, y + 16 * pixel), 13 * pixel, palette.WHITE, outline=palette.INK)


def alert(canvas: Canvas, point: Point, severe: bool, pixel: float) -> None:
    """A pin that points at a problem: round for an error, and a triangle for a warning."""
    head = (point[0], point[1] + 19 * pixel)
    colour = palette.BAD if severe else palette.GOLD
    edged(canvas, [point, head], palette.WHITE, 2, pixel)
    badge(canvas, head, severe, 11 * pixel)
    dot(canvas, point, colour, 3, pixel)


def badge(canvas: Canvas, centre: Point, severe: bool, radius: float) -> None:
    if severe:
        canvas.circle(centre, radius, fill=palette.BAD, stroke=palette.WHITE, width=radius / 6)
    else:
        up = 90 if canvas.y_up else -90
        shape = [towards(centre, up + turn, radius * 1.3) for turn in (0, 120, 240)]
        canvas.polygon(shape, fill=palette.GOLD, stroke=palette.INK, width=radius / 8)
    canvas.label("!", centre, radius * 1.35, palette.WHITE if severe else palette.INK)


def cursor(canvas: Canvas, point: Point, holding: bool, pixel: float) -> None:
    """Where the keyboard points."""
    for angle in range(0, 360, 90):
        arm = [towards(point, angle, reach * pixel) for reach in (7, 16)]
        edged(canvas, arm, palette.GOLD if holding else palette.WHITE, 2.5, pixel)


def length_of(canvas: Canvas, line: Thing, pixel: float) -> None:
    (x, y), words = line.middle, f"{sum(starmap(math.dist, pairwise(line.line))):.0f} mm"
    box = Rect.around((x, y - 20 * pixel), 70 * pixel, 20 * pixel)
    canvas.box(box, fill=palette.INK, rounding=6 * pixel)
    canvas.label(words, box.centre, 13 * pixel, palette.WHITE)
