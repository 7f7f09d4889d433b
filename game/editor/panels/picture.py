"""The editor's board: the track as it will look, with the tool's and the problems' marks on it."""

from dataclasses import replace

from game.art import palette
from game.art.canvas import Canvas
from game.art.pieces import Piece, piece_of
from game.editor.board.things import ROUTE, Thing, Things
from game.editor.drawing import marks
from game.editor.drawing.motion import draw_motion
from game.editor.tools.handles import draw_handles
from game.editor.tools.picking import Select
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, between, smoothed
from game.engine.layouts.table import TableLayout

# Room round a road, to drag its bends outwards into.
ELBOW_ROOM = 40
GHOST_OPACITY = 0.75


def bounds_of(things: Things) -> Rect:
    box = things.layout.bounds
    if things.route is None:
        return box
    dots = [things.route.point(at) for at in things.route.route]
    return Rect.enclosing([box[:2], (box.right, box.bottom), *dots]).inset(-ELBOW_ROOM)


def pieces_with(things: Things, ghosts: list[Thing]) -> dict[str, Piece]:
    drawn = {thing.path: thing.drawn for thing in things.all if not thing.field.is_scenery}
    for ghost in ghosts:
        drawn[ghost.path] = [replace(piece, opacity=GHOST_OPACITY) for piece in ghost.drawn]
    return {f"{path} {n}": piece for path, some in drawn.items() for n, piece in enumerate(some)}


def draw_course(canvas: Canvas, bench: Workbench, painted: bool) -> None:
    """What the backdrop lacks. On a table, a dot shows where a line can be taken hold of."""
    on_table = isinstance(bench.things.layout, TableLayout)
    for thing in bench.things.all:
        of_map = thing.path[0] == "map"
        if thing.piece or (of_map and not thing.field.is_line):
            continue
        if thing.field.is_line and (painted or of_map):
            for point in thing.points if on_table else ():
                if point not in bench.things.hidden_ends:
                    marks.dot(canvas, point, palette.WHITE, 3.5, bench.pixel)
            if on_table and not of_map and isinstance(index := thing.path[-1], int):
                spot = between(thing.points[0], thing.points[1], 0.25)
                marks.dot(canvas, spot, palette.WHITE, 10, bench.pixel)
                canvas.label(str(index + 1), spot, 13 * bench.pixel)
        else:
            marks.sketch(canvas, thing, bench.pixel)


def draw_route(canvas: Canvas, bench: Workbench, ghosts: list[Thing]) -> None:
    dots = {t.path: t.middle for t in (*bench.things.all, *ghosts) if t.path[:2] == ROUTE}
    line, pixel = list(dots.values()), bench.pixel
    if any(ghost.path in dots for ghost in ghosts):
        marks.edged(canvas, smoothed(line), palette.GOLD, 8, pixel)
    canvas.line(line, stroke=palette.WHITE, width=1.5 * pixel, dash=(4 * pixel, 5 * pixel))
    for point in line:
        marks.dot(canvas, point, palette.WHITE, 6, pixel)


def draw_problems(canvas: Canvas, bench: Workbench) -> None:
    for problem, spot in reversed(bench.things.spots.items()):
        marks.alert(canvas, spot, problem.severity == "error", bench.pixel)


def draw_work(
    canvas: Canvas, bench: Workbench, tool: Tool, point: Point | None, ghosts: list[Thing]
) -> None:
    if point:
        tool.mark(canvas, point)
    moving = {ghost.path for ghost in ghosts}
    settled = [thing for thing in bench.chosen if thing.path not in moving]
    marks.region(canvas, bench.hexes, palette.GOLD, bench.pixel)
    if isinstance(bench.things.layout, TableLayout) and len(settled) + len(ghosts) <= 2:
        for thing in (*settled, *ghosts):
            draw_motion(canvas, [node for node, _ in thing.family], bench.pixel)
    for thing in settled:
        if (member := bench.member) and member.names:
            marks.frame(
                canvas, piece_of(member.node, bench.things.layout), palette.GOLD, bench.pixel
            )
        else:
            marks.ring(canvas, thing, palette.GOLD, bench.pixel)
        if isinstance(tool, Select):
            draw_handles(canvas, bench)
    for ghost in ghosts:
        marks.ring(canvas, ghost, palette.WHITE if ghost.piece else palette.GOLD, bench.pixel)
    if (
        len(ghosts) in (1, 2)
        and ghosts[0].field.is_line
        and isinstance(bench.things.layout, TableLayout)
    ):
        marks.length_of(canvas, ghosts[0], bench.pixel)
