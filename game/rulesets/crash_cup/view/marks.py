"""Signs drawn on the table. Their weight is in pixels, so they read alike at every zoom."""

import math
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
    in_sight = view.frame.inset(12 * pixel)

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


def gate(canvas: Canvas, start: Point, end: Point, pixel: float) -> None:
    """A line to drive through: dots, which nobody takes for a banner."""
    line, dots = [start, end], (0.01 * pixel, 14 * pixel)
    canvas.line(line, stroke=palette.faded(palette.GOOD, 0.22), width=18 * pixel)
    canvas.line(line, stroke=palette.WHITE, width=9 * pixel, dash=dots)
    canvas.line(line, stroke=palette.darker(palette.GOOD, 0.12), width=6 * pixel, dash=dots)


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
