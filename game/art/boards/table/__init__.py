"""Paints a table: its floor where the cars drive, and its ground and scenery around that."""

from game.art import palette
from game.art.boards.course import NO_COURSE, Course, discs_along
from game.art.boards.scenery import (
    Room,
    paint_background,
    paint_planted,
    paint_scenery,
    scattered,
    theme_of,
)
from game.art.boards.surfaces import painted_surface
from game.art.boards.table.banners import paint_banners
from game.art.boards.table.floor import Floor, floor_of
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect
from game.engine.layouts.table import TableLayout
from game.formats.kinds.themes import Surface

RIM, HALO = 7, 15
MARK_SCALE = 1.8
# What is printed where cars may go is paler than any token, so that nobody steers round it.
PRINTED = 0.75


def paint(
    canvas: Canvas, layout: TableLayout, course: Course = NO_COURSE, *, tracing: bool = False
) -> None:
    looks, dressing, top = theme_of(layout).table, layout.dressing, layout.top
    assert looks is not None
    banners = [banner for banner in layout.map.banners if banner.start != banner.end]
    floor, rim = floor_of(top, banners, course.gates), top.inset(-RIM)
    canvas.box(rim.moved(0, -6), fill=palette.darker(looks.rim, 0.45), rounding=12, shadow=3)
    canvas.box(rim, fill=looks.rim, stroke=palette.darker(looks.rim, 0.6), width=2, rounding=12)
    canvas.inset(painted_surface(looks.ground, top, MARK_SCALE), top, top, 6)
    plain = course.gates or layout.map.surface or not dressing.is_dressed(tracing)
    surface = _recoloured(looks.floor, layout.map.surface)
    _paint_floor(canvas, layout, floor, surface, None if plain else looks.arena_image)
    paint_background(canvas, dressing.shown(tracing), top, 6)
    canvas.box(top, stroke=palette.darker(looks.rim, 0.5), width=1.6, rounding=6)
    if dressing.is_dressed(tracing):
        _dress(canvas, layout, floor, course)
    paint_scenery(canvas, layout, dressing.scenery)
    if dressing.shown():  # a picture may be of the banners' own colours
        lines = [banner.points() for banner in banners]
        canvas.lines(lines, stroke=palette.faded(palette.INK, 0.7), width=HALO + 4)
        canvas.lines(lines, stroke=palette.WHITE, width=HALO)
    paint_banners(canvas, banners, looks)


def _recoloured(floor: Surface, colour: str | None) -> Surface:
    return floor.model_copy(update={"colour": colour, "accent": None}) if colour else floor


def _paint_floor(
    canvas: Canvas, layout: TableLayout, floor: Floor, surface: Surface, printed: str | None
) -> None:
    table, mat = Canvas(), painted_surface(surface, layout.top, MARK_SCALE)
    if printed:
        box = Rect.enclosing([corner for outline in floor.outlines for corner in outline])
        side = max(box.width, box.height)
        mat.picture(printed, Rect.around(box.centre, side, side))
    if floor.lane:
        table.area(floor.outlines, stroke=palette.faded(palette.INK, 0.25), width=13)
        table.area(floor.outlines, stroke=palette.WHITE, width=9)
    table.clipped(mat, floor.outlines)
    if floor.lane:
        paint = palette.faded(palette.ink_on(surface.colour), 0.14)
        table.polygon(floor.lane, stroke=paint, width=4, dash=(20, 26))
    canvas.inset(table, layout.top, layout.top, 6)


def _dress(canvas: Canvas, layout: TableLayout, floor: Floor, course: Course) -> None:
    ornaments, box, scale = theme_of(layout).scenery, layout.top.inset(3), layout.scenery_scale
    lines = [banner.points() for banner in layout.map.banners]
    lines += [[*outline, outline[0]] for outline in floor.outlines]
    room = Room(discs_along(lines, 8), 80)

    def beside(at: Point) -> float:
        return 0 if floor.contains(at) else room(at) - (0 if floor.walled else 10)

    planted = scattered(ornaments, box, beside, scale, plenty=1.7)
    paint_planted(canvas, planted, layout, course, 1 if floor.walled else PRINTED)
