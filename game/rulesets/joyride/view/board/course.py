"""Paints the course: the start line, the numbered checkpoints, their posts and the jumps."""

import math

from game.api import Canvas, Point, Rect, Track, geometry, palette
from game.api.hex import HEX_WIDTH, angle_of, centre_of, paint_jumps
from game.rulesets.joyride.model.course import Gate, course_of

RIBBON = "#2f8fd0"
CHEQUER = 5.0
POST_SIZE = HEX_WIDTH * 0.95


def decorate(canvas: Canvas, track: Track) -> None:
    course = course_of(track)
    if track.options.jumps:
        paint_jumps(canvas, track.layout)
    _paint_start_line(canvas, course.start, angle_of(course.facing))
    for gate in course.checkpoints:
        _paint_ribbon(canvas, gate)
    for post in sorted(course.posts):
        canvas.picture("joyride/post", Rect.around(centre_of(post), POST_SIZE, POST_SIZE))
    for number, gate in enumerate(course.checkpoints, 1):
        for end in ends_of(gate):
            canvas.circle(end, 8.5, fill=RIBBON, stroke=palette.WHITE, width=1.5)
            canvas.label(str(number), end, 13, palette.WHITE)
    for end in ends_of(course.start):
        canvas.picture("joyride/ui/flag", Rect.around(end, 18, 18))


def ends_of(gate: Gate) -> tuple[Point, Point]:
    return centre_of(gate.posts[0]), centre_of(gate.posts[1])


def _paint_ribbon(canvas: Canvas, gate: Gate) -> None:
    ends = ends_of(gate)
    canvas.line(ends, stroke=palette.faded(palette.WHITE, 0.55), width=13)
    canvas.line(ends, stroke=palette.faded(RIBBON, 0.6), width=10)
    canvas.line(ends, stroke=palette.WHITE, width=1.6, dash=(4, 5))
    if gate.item:
        # A sign by each post, where it cannot be taken for an item that lies on the road.
        for end, other in (ends, ends[::-1]):
            sign = geometry.towards(end, geometry.bearing(end, other), 16)
            canvas.picture("joyride/item", Rect.around(sign, 12, 12))


def _paint_start_line(canvas: Canvas, gate: Gate, facing: float) -> None:
    start, end = ends_of(gate)
    along = geometry.bearing(start, end)

    def corner(column: float, row: float) -> Point:
        on_line = geometry.towards(start, along, column * CHEQUER)
        return geometry.towards(on_line, along + 90, (row - 1.5) * CHEQUER)

    def patch(column: int, row: int, columns: int = 1, rows: int = 1) -> list[Point]:
        offsets = ((0, 0), (columns, 0), (columns, rows), (0, rows))
        return [corner(column + x, row + y) for x, y in offsets]

    length = int(math.dist(start, end) / CHEQUER)
    canvas.polygon(patch(0, 0, length, 3), fill=palette.WHITE, stroke=palette.INK, width=0.8)
    dark = (patch(c, r) for c in range(length) for r in range(3) if (c + r) % 2)
    canvas.area(dark, fill=palette.INK)
    for at in gate.hexes[::2]:
        tip = geometry.towards(centre_of(at), facing, 24)
        left, right = (geometry.towards(tip, facing + turn, 7) for turn in (135, -135))
        canvas.line([left, tip, right], stroke=palette.faded(palette.INK, 0.55), width=4.2)
        canvas.line([left, tip, right], stroke=palette.WHITE, width=2.4)
