"""A look as a PNG file. It holds only pixels, so it is safe to hand to a browser."""

import io

from game.art.canvas import Canvas
from game.art.raster.painter import Painter
from game.art.raster.sheet import Sheet
from game.engine.geometry import Rect
from game.formats.kinds.looks import Look

LONGEST_SIDE = 2048


def png_of(painter: Painter, look: Look, width: int, height: int, *, stretch: bool) -> bytes:
    """As `Canvas.picture` draws it in a box of these pixels, or of fewer in the same shape."""
    box, canvas, file = Rect(0, 0, max(1, width), max(1, height)), Canvas(y_up=False), io.BytesIO()
    scale = min(1, LONGEST_SIDE / max(box.width, box.height))
    canvas.picture(look, box, stretch=stretch)
    sheet = Sheet(painter, round(box.width * scale), round(box.height * scale))
    sheet.paint(canvas.strokes, box, y_up=False)
    sheet.image().save(file, "PNG", compress_level=3)
    return file.getvalue()
