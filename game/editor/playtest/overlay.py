"""A playtest's figures, drawn over the board."""

import io
import math
from collections import defaultdict
from typing import Any

from PIL import Image, ImageFilter

from game.art import palette
from game.art.canvas import Canvas
from game.authoring.playtest.figures import Count
from game.authoring.playtest.heat import heated
from game.authoring.playtest.spots import Spots
from game.editor.drawing import marks
from game.engine.geometry import Point, Rect
from game.engine.layouts import Layout, hex_grid
from game.engine.layouts.hex import HexLayout

# So that the board still shows through.
STRENGTH = 0.8
MOST_CIRCLES, DETAIL = 150, 3


def heat_picture(visits: list[Count], layout: Layout[Any]) -> tuple[bytes, Rect] | None:
    """On a table, a PNG and its place: thousands of cells would be slow to draw as shapes."""
    if not (cell := Spots(layout).cell) or not visits:
        return None
    box = Rect.enclosing([layout.point(visit.at) for visit in visits]).inset(-1.5 * cell)
    size = (round(box.width / cell), round(box.height / cell))
    image = Image.new("RGBA", size)
    for visit, colour, opacity in heated(visits):
        x, y = layout.point(visit.at)
        spot = (int((x - box.x) / cell), int((box.bottom - y) / cell))
        image.putpixel(spot, palette.channels(palette.faded(colour, opacity * STRENGTH)))
    larger = image.convert("RGBa").resize((size[0] * DETAIL, size[1] * DETAIL))
    larger.filter(ImageFilter.GaussianBlur(DETAIL / 2)).convert("RGBA").save(
        file := io.BytesIO(), "PNG"
    )
    return file.getvalue(), box


def draw_heat(canvas: Canvas, visits: list[Count], layout: Layout[Any], strength: float) -> None:
    """On squares and on hexes."""
    hexes = defaultdict(list)
    for visit, colour, opacity in heated(visits):
        if layout.off_board(visit.at):
            continue
        fill = palette.faded(colour, opacity * STRENGTH * strength)
        if isinstance(layout, HexLayout):
            hexes[fill].append(hex_grid.corners_of(visit.at, 0.9))
            continue
        middle, size = layout.point(visit.at), layout.token_size
        # A ring leaves the square's number to be read. The busier, the thicker.
        width = size * 0.24 * opacity
        canvas.circle(
            middle, size * 0.56 - width / 2, stroke=palette.faded(colour, strength), width=width
        )
    for fill, outlines in hexes.items():
        canvas.area(outlines, fill=fill)


def draw_mishaps(canvas: Canvas, places: list[Count], layout: Layout[Any], strength: float) -> None:
    """A circle's area is in step with its count."""
    spots = Spots(layout)
    fill, edge = palette.faded(palette.BAD, 0.7 * strength), palette.faded(palette.INK, strength)
    widest = layout.token_size * (1 if spots.cell else 0.6)
    for place in places[:MOST_CIRCLES]:
        radius = widest * max(0.22, math.sqrt(place.count / places[0].count))
        if spots.of(place.at) is not None:
            canvas.circle(layout.point(place.at), radius, fill=fill, stroke=edge, width=widest / 14)


def draw_pin(canvas: Canvas, point: Point, number: int, colour: str, pixel: float) -> None:
    head = (point[0], point[1] + 22 * pixel)
    marks.edged(canvas, [point, head], palette.WHITE, 2, pixel)
    draw_number(canvas, head, number, colour, 11 * pixel)


def draw_number(canvas: Canvas, centre: Point, number: int, colour: str, radius: float) -> None:
    canvas.circle(centre, radius, fill=colour, stroke=palette.INK, width=radius / 7)
    canvas.label(str(number), centre, radius * 1.25, palette.ink_on(colour))
