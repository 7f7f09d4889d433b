"""Stars, ticks and crosses, on a screen or on a board."""

from game.art import palette
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect, towards

DARK_GOLD = "#b9860f"


def draw_star(canvas: Canvas, centre: Point, radius: float, lit: bool) -> None:
    up = 90 if canvas.y_up else -90
    points = [towards(centre, up + 36 * n, radius * (0.52 if n % 2 else 1)) for n in range(10)]
    canvas.polygon(
        points,
        fill="#ffe27a" if lit else palette.faded(palette.INK, 0.08),
        fade_to=palette.GOLD if lit else None,
        stroke=DARK_GOLD if lit else palette.faded(palette.SOFT_INK, 0.7),
        width=radius / 8,
        rounding=radius / 7,
    )


def draw_stars(canvas: Canvas, box: Rect, earned: int, most: int) -> None:
    for number, cell in enumerate(box.columns(most, 0, box.height * 1.05)):
        draw_star(canvas, cell.centre, min(cell.width, cell.height) / 2, number < earned)


def draw_verdict(canvas: Canvas, centre: Point, radius: float, good: bool) -> None:
    """A tick or a cross, in a disc."""
    fill = palette.GOOD if good else palette.BAD
    canvas.circle(centre, radius, fill=fill, stroke=palette.WHITE, width=radius / 6)
    tick, cross = [[(-5, 0), (-1.5, 4), (5, -4)]], [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]
    (x, y), unit, down = centre, radius / 10, -1 if canvas.y_up else 1
    lines = [
        [(x + across * unit, y + along * unit * down) for across, along in line]
        for line in (tick if good else cross)
    ]
    canvas.lines(lines, stroke=palette.WHITE, width=radius / 3.6)


def draw_tick(canvas: Canvas, box: Rect, ticked: bool = True) -> None:
    """Or the empty place for one."""
    radius = min(box.width, box.height) / 2
    if ticked:
        draw_verdict(canvas, box.centre, radius, good=True)
    else:
        canvas.circle(box.centre, radius, fill=palette.WHITE, stroke=palette.EDGE, width=2)
