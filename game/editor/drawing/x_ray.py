"""Shows a board's coordinates, and the shapes that really collide."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.art.pieces import Piece, is_group
from game.editor.board.surfaces import surface_of
from game.editor.drawing.motion import AREA, MOVING, carriers, draw_motion, draw_outline
from game.engine.layouts import Layout, hex_grid
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.path import PathLayout
from game.engine.layouts.table import TableLayout
from game.engine.physics.parts import OFF, Part
from game.engine.scene.nodes import Node

SOLID, RAIL = "#ff2d78", "#00a650"
VEIL = "#ffffff8c"
RULE_EVERY = 100


def with_coordinates(backdrop: Canvas, layout: Layout[Any]) -> Canvas:
    """The backdrop, veiled, with its coordinates and what is solid on the map itself."""
    canvas = Canvas()
    canvas.strokes += backdrop.strokes
    canvas.box(layout.bounds, fill=VEIL, rounding=10)
    if isinstance(layout, HexLayout):
        _number_hexes(canvas, layout)
    elif isinstance(layout, TableLayout):
        _rule_table(canvas, layout)
    elif isinstance(layout, PathLayout):
        surface = surface_of(layout)
        canvas.area(map(surface.outline, layout.squares), stroke=palette.INK, width=1.2)
        for at in layout.squares:
            road = layout.road_of(at)
            beside = road.along(road.middle(at), 44)[0]
            canvas.label(str(at), beside, 20, outline=palette.WHITE)
    return canvas


def _number_hexes(canvas: Canvas, layout: HexLayout) -> None:
    solid = [at for at, terrain in layout.terrains.items() if terrain != "road"]
    canvas.area(map(hex_grid.corners_of, solid), fill=palette.faded(SOLID, 0.2))
    canvas.area(map(hex_grid.corners_of, layout.terrains), stroke=palette.SOFT_INK, width=0.5)
    for edges, colour in ((layout.walls, SOLID), (layout.jumps, AREA)):
        canvas.lines((hex_grid.edge_ends(*edge) for edge in edges), stroke=colour, width=3)
    for column, row in layout.terrains:
        x, y = layout.point((column, row))
        canvas.label(str(column), (x, y + 4.6), 9.5)
        canvas.label(str(row), (x, y - 4.6), 9.5, "#1d5fae")


def _rule_table(canvas: Canvas, layout: TableLayout) -> None:
    width, height = layout.map.size
    step = RULE_EVERY * (1 + int(max(width, height) // (25 * RULE_EVERY)))
    size, faint = max(width, height) / 60, palette.faded(palette.INK, 0.4)
    for x in range(0, int(width) + 1, step):
        canvas.line([(x, 0), (x, height)], stroke=faint, width=size / 14)
        canvas.label(str(x), (x, size), size, outline=palette.WHITE)
    for y in range(step, int(height) + 1, step):
        canvas.line([(0, y), (width, y)], stroke=faint, width=size / 14)
        canvas.label(str(y), (size * 1.2, y), size, outline=palette.WHITE)
    for rail, colour in ((False, SOLID), (True, RAIL)):
        lines = [banner.points() for banner in layout.map.banners if banner.rail == rail]
        canvas.lines(lines, stroke=colour, width=size / 5)


def draw_shapes(
    canvas: Canvas, layout: Layout[Any], standing: Iterable[tuple[Node, Piece]], pixel: float
) -> None:
    """Each body where its piece now is. On squares and hexes, the spaces that a node takes."""
    surface, pairs = surface_of(layout), list(standing)
    nodes = [node for node, _ in pairs]
    moving = carriers(nodes)
    for node, piece in pairs:
        body = node.template.body
        passable = body.sensor if body else not node.trait("blocks")
        colour = AREA if passable else MOVING if node.name in moving else SOLID
        style: Any = {"fill": palette.faded(colour, 0.2), "stroke": colour, "width": 2 * pixel}
        if isinstance(layout, TableLayout):
            if body and not node.props.get(OFF):
                draw_outline(canvas, body, piece.at, piece.angle, **style)
        elif not is_group(node.template):
            places = hex_grid.covered(node.at, node.side) if node.side else (node.at,)
            canvas.area(map(surface.outline, places), **style)
    if isinstance(layout, TableLayout):
        # A joint stays put while its piece moves. Marks on a loose body go with its piece.
        loose = {name for name, carrier in moving.items() if Part.of(carrier) is None}
        shown = [replace(n, at=p.at, angle=p.angle) if n.name in loose else n for n, p in pairs]
        draw_motion(canvas, shown, pixel)
