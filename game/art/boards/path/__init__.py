"""Paints a road through the land of its theme."""

from game.art import palette
from game.art.boards.course import NO_COURSE, Course, Disc, discs_along
from game.art.boards.path.roads import SIGN, paint_roads, paint_signposts, signposts
from game.art.boards.scenery import (
    Room,
    paint_background,
    paint_planted,
    paint_scenery,
    scattered,
    theme_of,
)
from game.art.boards.surfaces import painted_surface
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect, towards
from game.engine.layouts.path import ROAD_WIDTH, START_LENGTH, PathLayout

TROPHY, FLAG = 50, 36


def paint(
    canvas: Canvas, layout: PathLayout, course: Course = NO_COURSE, *, tracing: bool = False
) -> None:
    theme, dressing, land = theme_of(layout), layout.dressing, layout.bounds.inset(6)
    assert theme.path is not None
    ground, background = theme.path.ground, dressing.shown(tracing)
    canvas.box(layout.bounds, fill=palette.PAPER, rounding=18)
    canvas.inset(painted_surface(ground, land, 1.5), land, land, 13)
    paint_background(canvas, background, land, 13)
    canvas.box(land, stroke=palette.darker(ground.colour, 0.3), width=1.5, rounding=13)
    paint_roads(canvas, layout, theme.path, see_through=background is not None)
    if dressing.is_dressed(tracing):
        planted = scattered(theme.scenery, land.inset(2), Room(_taken(layout)), plenty=1.6)
        paint_planted(canvas, planted, layout, course)
    paint_scenery(canvas, layout, dressing.scenery)
    paint_signposts(canvas, layout)
    _chequered(canvas, layout, START_LENGTH)
    _chequered(canvas, layout, _finish(layout))
    canvas.picture("countryside/flag", Rect.around(_flag(layout), FLAG, FLAG))
    canvas.picture("trophy", Rect.around(_trophy(layout), TROPHY, TROPHY))


def _finish(layout: PathLayout) -> float:
    return layout.distance_to(layout.map.squares + 0.5)


def _flag(layout: PathLayout) -> Point:
    verges = [layout.along(_finish(layout), side * (ROAD_WIDTH / 2 + 6))[0] for side in (-1, 1)]
    x, y = max(verges, key=lambda point: point[1])
    return x + 12, y + 12


def _trophy(layout: PathLayout) -> Point:
    return towards(layout.along(layout.length - 8)[0], layout.along(layout.length)[1], 40)


def _chequered(canvas: Canvas, layout: PathLayout, distance: float) -> None:
    side = ROAD_WIDTH / 10
    for row in (-1, 0):
        for column in range(-5, 5):
            corners = [
                layout.along(distance + (row + ahead) * side, (column + left) * side)[0]
                for ahead, left in ((0, 0), (1, 0), (1, 1), (0, 1))
            ]
            canvas.polygon(corners, fill=palette.INK if (row + column) % 2 else palette.WHITE)


def _taken(layout: PathLayout) -> list[Disc]:
    taken = [(at, ROAD_WIDTH / 2 + 4) for road in layout.roads for at in road.samples]
    taken += [(at, SIGN / 2) for at in signposts(layout)]
    taken += [(_flag(layout), FLAG / 2), (_trophy(layout), TROPHY / 2)]
    for lower in layout.roads:
        for crossing in lower.underpasses:
            upper, half = crossing.upper or lower, crossing.span / 2
            middle = crossing.over * upper.length
            taken += discs_along([upper.stretch(middle - half, middle + half)], ROAD_WIDTH * 0.8)
    return taken
