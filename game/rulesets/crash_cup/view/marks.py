"""Signs drawn on the table. Their weight is in pixels, so they read alike at every zoom."""

import math
from collections.abc import Sequence
from typing import Any

from game.api import Canvas, Look, MatchView, Piece, Point, Rect, geometry, palette

TAG_SIZE = 14


def halo(canvas: Canvas, piece: Piece, pixel: float) -> None:
    """Says "this one", in the piece's own colour."""
    radius, colour = max(piece.size) / 2 + 7 * pixel, piece.look.colour
    canvas.circle(piece.at, radius + 5 * pixel, fill=palette.faded(colour, 0.7), blur=4 * pixel)
    canvas.circle(piece.at, radius, fill=palette.WHITE, stroke=colour, width=3.5 * pixel)


def pin(canvas: Canvas, view: MatchView[Any], piece: Piece, clear_of: Point | None = None) -> None:
    """A car's colour and symbol beside it, as on the dice.

    It stays in sight, and hides neither another piece nor the way to `clear_of`.
    """
    others = [p for p in view.pieces.values() if p is not piece and p.look.layer >= 0]
    radius, pixel = piece.size[0] / 2, view.pixel
    in_sight = view.in_sight.inset(12 * pixel)

    def room(angle: float) -> float:
        head = geometry.towards(piece.at, angle, radius + 23 * pixel)
        gaps = [math.dist(head, other.at) - max(other.size) / 2 for other in others]
        way = clear_of and abs(geometry.turn_between(angle, geometry.bearing(piece.at, clear_of)))
        if not in_sight.contains(head) or (way is not None and way < 60):
            return -math.inf
        return min([*gaps, 22 * pixel])

    angle = max((90, 45, 135, 0, 180, 315, 225, 270), key=room)
    tip = geometry.towards(piece.at, angle, radius + 2 * pixel)
    head = geometry.towards(tip, angle, 21 * pixel)
    shoulders = [geometry.towards(head, angle + side, 12 * pixel) for side in (125, -125)]
    canvas.polygon([tip, *shoulders], fill=palette.INK)
    face = Look(colour=piece.look.colour, symbol=piece.look.symbol)
    canvas.picture(face, Rect.around(head, 28 * pixel, 28 * pixel))


def crosshair(canvas: Canvas, piece: Piece, pixel: float) -> None:
    radius = max(piece.size) / 2 + 7 * pixel
    ticks = [
        [geometry.towards(piece.at, angle, radius + step * pixel) for step in (-3, 6)]
        for angle in range(0, 360, 90)
    ]
    canvas.circle(piece.at, radius, fill=palette.WHITE, stroke=palette.BAD, width=2.5 * pixel)
    canvas.lines(ticks, stroke=palette.BAD, width=2.5 * pixel)


def gate(
    canvas: Canvas,
    start: Point,
    end: Point,
    pixel: float,
    colour: str = palette.GOOD,
    way: float | None = None,
) -> None:
    """A doorway of light between two posts. Its arrows point through it: the `way`, or both."""
    across = geometry.bearing(start, end) + 90
    sill = [
        geometry.towards(post, across, depth * pixel)
        for post, depth in ((start, 13), (end, 13), (end, -13), (start, -13))
    ]
    canvas.polygon(sill, fill=palette.faded(palette.lighter(colour, 0.2), 0.45), rounding=8 * pixel)
    count = max(1, min(3, round(math.dist(start, end) / (90 * pixel))))
    for index in range(count):
        at = geometry.between(start, end, (index + 1) / (count + 1))
        for angle in (across, across + 180) if way is None else (way,):
            tail = at if way is None else geometry.towards(at, angle, -20 * pixel)
            arrow(canvas, [tail, geometry.towards(at, angle, 20 * pixel)], colour, pixel)


def post(canvas: Canvas, at: Point, text: str, colour: str, pixel: float) -> None:
    canvas.circle(at, 11 * pixel, fill=colour, stroke=palette.WHITE, width=2 * pixel, shadow=pixel)
    canvas.label(text, at, 14 * pixel, palette.ink_on(colour))


def arrow(
    canvas: Canvas,
    line: Sequence[Point],
    colour: str,
    pixel: float,
    dash: tuple[float, float] | None = None,
) -> None:
    angle = geometry.bearing(line[-2], line[-1])
    head = [line[-1], *(geometry.towards(line[-1], angle + s, 13 * pixel) for s in (145, -145))]
    shaft = [*line[:-1], geometry.towards(line[-1], angle, -8 * pixel)]
    for ink, more in ((palette.WHITE, 3.5), (colour, 0)):
        canvas.line(shaft, stroke=ink, width=(4 + more) * pixel, dash=dash)
        canvas.polygon(head, fill=ink, stroke=ink, width=(1 + more) * pixel)


def arc(centre: Point, radius: float, middle: float, sweep: float) -> list[Point]:
    return [geometry.towards(centre, middle + sweep * i / 12, radius) for i in range(-12, 13)]


def chevron(at: Point, angle: float, size: float) -> list[Point]:
    tip = geometry.towards(at, angle, size * 0.35)
    return [geometry.towards(tip, angle + 135, size), tip, geometry.towards(tip, angle - 135, size)]


def cross(canvas: Canvas, at: Point, size: float) -> None:
    arms = [[geometry.towards(at, a, size), geometry.towards(at, a, -size)] for a in (45, 135)]
    canvas.lines(arms, stroke=palette.WHITE, width=size * 0.7)
    canvas.lines(arms, stroke=palette.BAD, width=size * 0.4)


def tag(canvas: Canvas, text: str, at: Point, within: Rect, pixel: float, fill: str) -> None:
    """A few words on a label, kept inside `within`."""
    width = min(within.width, (len(text) * TAG_SIZE * 0.54 + 18) * pixel)
    height = 22 * pixel
    x = min(max(at[0], within.x + width / 2), within.right - width / 2)
    y = min(max(at[1], within.y + height / 2), within.bottom - height / 2)
    box = Rect.around((x, y), width, height)
    canvas.box(box, fill=fill, stroke=palette.WHITE, width=1.5 * pixel, rounding=height / 2)
    ink = palette.ink_on(fill)
    canvas.text(text, box.inset(4 * pixel, 0), TAG_SIZE * pixel, ink, bold=True, align="centre")
