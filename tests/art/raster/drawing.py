"""Short ways to draw a picture and to look at its pixels."""

import io
from pathlib import Path

from game.art.canvas import Canvas
from game.art.raster import Painter, Sheet
from game.content.library import Library
from game.engine.geometry import Rect

SVGS = Path(__file__).parent / "svgs"
RED, BLUE, CLEAR = (224, 32, 32, 255), (32, 64, 224, 255), (0, 0, 0, 0)


def svg(inside, page='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {page}>{inside}</svg>'.encode()


def encoded(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def painted(canvas, painter=None, source=None, size=(200, 200)):
    sheet = Sheet(painter or Painter(Library([])), *size)
    sheet.replay(canvas, source or Rect(0, 0, *size))
    return sheet.image()


def drawn(source, colour="#c9a063", part=None):
    """In a box of 100 by 100, on a sheet of 200 by 200."""
    painter, canvas = Painter(Library([])), Canvas(y_up=False)
    look = painter.adopt("picture", source).model_copy(update={"colour": colour})
    canvas.picture(look, Rect(0, 0, 100, 100))
    return painted(canvas, painter, part)


def is_near(pixel, colour, within=12):
    return all(abs(a - b) <= within for a, b in zip(pixel, colour, strict=False))
