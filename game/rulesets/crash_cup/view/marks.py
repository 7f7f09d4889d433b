"""Signs drawn on the table. Their weight is in pixels, so they read alike at every zoom."""

from game.api import Canvas, Look, Piece, Point, Rect, geometry, palette

TAG_SIZE = 14


def halo(canvas: Canvas, piece: Piece, pixel: float) -> None:
    """Says "this one", in the piece's own colour."""
    radius, colour = max(piece.size) / 2 + 7 * pixel, piece.look.colour
    canvas.circle(piece.at, radius + 5 * pixel, fill=palette.faded(colour, 0.7), blur=4 * pixel)
    canvas.circle(piece.at, radius, fill=palette.WHITE, stroke=colour, width=3.5 * pixel)


def pin(canvas: Canvas, piece: Piece, pixel: float) -> None:
    """A car's colour and symbol over it, as on the dice."""
    tip = geometry.towards(piece.at, 90, piece.size[0] / 2 + 2 * pixel)
    head = geometry.towards(tip, 90, 21 * pixel)
    shoulders = [geometry.towards(head, side, 12 * pixel) for side in (215, 325)]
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
    """A line to drive through."""
    canvas.line([start, end], stroke=palette.faded(palette.GOOD, 0.45), width=14 * pixel)
    canvas.line([start, end], stroke=palette.WHITE, width=8 * pixel)
    canvas.line([start, end], stroke=palette.GOOD, width=4.5 * pixel, dash=(7 * pixel, 8 * pixel))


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
