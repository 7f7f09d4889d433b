"""Signs drawn on the table. Their weight is in pixels, so they read alike at every zoom."""

from game.api import Canvas, Piece, Point, Rect, geometry, palette

TAG_SIZE = 14


def halo(canvas: Canvas, piece: Piece, pixel: float, colour: str = palette.GOLD) -> None:
    """Says "this one"."""
    radius = max(piece.size) / 2 + 7 * pixel
    canvas.circle(piece.at, radius + 3 * pixel, fill=palette.faded(colour, 0.6), blur=3 * pixel)
    edge = palette.darker(colour, 0.4)
    canvas.circle(piece.at, radius, fill=colour, stroke=edge, width=1.5 * pixel)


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
    canvas.line([start, end], stroke=palette.faded(palette.GOOD, 0.3), width=13 * pixel)
    canvas.line([start, end], stroke=palette.GOOD, width=3.5 * pixel, dash=(6 * pixel, 7 * pixel))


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
