"""The moment of winning: the car spins under the chequered flag, in a burst of confetti."""

import math
from typing import Any

from game.api import Animation, Canvas, MatchView, Point, animation, geometry, palette, tr

SECONDS = 1.8
SCRAPS = 28
FLAG_COLUMNS, FLAG_ROWS, CHEQUER = 6, 4, 11


def celebrate(view: MatchView[Any], seat: int, car: str | None) -> Animation:
    piece = view.pieces.get(car or "")
    at, facing = (piece.at, piece.angle) if piece else (view.frame.centre, 0)
    colours = (view.seats[seat].racer.colour, palette.GOLD, palette.WHITE)
    words = tr("{name} wins!", name=view.name(seat))
    view.action_points = (at,)
    view.sound("score")
    for share in animation.over(SECONDS):
        pixel, burst = view.pixel, 1 - (1 - share) ** 3
        if piece:
            piece.angle, piece.scale = facing + 720 * burst, 1 + 0.6 * math.sin(math.pi * share)
        for index in range(SCRAPS):
            reach = (50 + index * 37 % 90) * burst * pixel
            spot = geometry.towards(at, index * 137.5, reach)
            scrap = [geometry.towards(spot, index * 50 + share * 600, s * pixel) for s in (-4, 4)]
            colour = palette.faded(colours[index % 3], 4 * (1 - share))
            view.effects.line(scrap, stroke=colour, width=5 * pixel)
        size = pixel * animation.eased(min(1, share * 6))
        _draw_flag(view.effects, (at[0] + 26 * pixel, at[1] + 6 * pixel), share * 16, size)
        below = (at[0], at[1] - 52 * pixel)
        view.effects.label(
            words, below, 26 * max(size, pixel / 4), palette.GOLD, outline=palette.INK
        )
        yield


def _draw_flag(canvas: Canvas, foot: Point, phase: float, pixel: float) -> None:
    top = geometry.towards(foot, 80, 84 * pixel)

    def corner(column: int, row: int) -> Point:
        x, y = geometry.towards(top, 260, row * CHEQUER * pixel)
        wave = math.sin(phase - column * 0.9) * column
        return (x + column * CHEQUER * pixel, y + wave * pixel)

    columns = range(FLAG_COLUMNS + 1)
    rim = [*(corner(c, 0) for c in columns), *(corner(c, FLAG_ROWS) for c in columns[::-1])]
    dark = (
        [corner(column + x, row + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
        for column in range(FLAG_COLUMNS)
        for row in range(column % 2, FLAG_ROWS, 2)
    )
    canvas.polygon(rim, fill=palette.WHITE, stroke=palette.INK, width=2 * pixel)
    canvas.area(dark, fill=palette.INK)
    canvas.line([foot, top], stroke=palette.INK, width=6 * pixel)
    canvas.line([foot, top], stroke=palette.WOOD, width=3 * pixel)
