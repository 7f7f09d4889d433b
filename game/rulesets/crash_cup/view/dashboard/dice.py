"""The two colour dice. Each face shows its car's symbol as well as its colour."""

import math
from collections.abc import Sequence

from game.api import Animation, Canvas, Look, Point, Rect, animation, geometry, palette

TUMBLE_SECONDS = 0.6
REST_SECONDS = 0.4
FACES_PER_THROW = 7


def draw_die(canvas: Canvas, face: Look | None, at: Point, side: float, angle: float = 0) -> None:
    """A die that has not been thrown has no `face`."""
    corners = [geometry.towards(at, angle + 45 + 90 * i, side / math.sqrt(2)) for i in range(4)]
    canvas.polygon(
        corners,
        fill=palette.WHITE,
        fade_to=palette.CARD,
        stroke=palette.INK,
        width=side / 24,
        rounding=side / 4,
        shadow=side / 18,
    )
    if face is None:
        canvas.label("?", at, side * 0.55, palette.EDGE)
        return
    spot = Look(colour=face.colour, symbol=face.symbol)
    canvas.picture(spot, Rect.around(at, side * 0.78, side * 0.78), angle)


def tumble(
    canvas: Canvas, thrown: Sequence[Look], faces: Sequence[Look], at: Point, side: float
) -> Animation:
    """Dice bounce in across the table, turning over through `faces`, and lie still."""
    for share in animation.over(TUMBLE_SECONDS + REST_SECONDS):
        left = max(0, 1 - share * (1 + REST_SECONDS / TUMBLE_SECONDS))
        for index, result in enumerate(thrown):
            turns_left = int(left * FACES_PER_THROW)
            face = faces[(turns_left + 3 * index) % len(faces)] if turns_left else result
            rest = (at[0] + (index - 0.5) * side * 1.35, at[1])
            spot = geometry.towards(rest, 205 + 30 * index, side * 3.5 * left**2)
            bounce = 1 + 0.45 * left * abs(math.sin(left * (9 + 2 * index)))
            draw_die(canvas, face, spot, side * bounce, (500 + 140 * index) * left**2)
        yield
