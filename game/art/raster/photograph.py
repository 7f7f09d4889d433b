"""A track as an image file's pixels."""

import io

from PIL import Image

from game.art import palette
from game.art.canvas import Canvas
from game.art.raster import Painter, Sheet
from game.art.still import still
from game.engine.geometry import Rect
from game.engine.rules.track import Track


def photograph(track: Track, painter: Painter, longer_side: int) -> Image.Image:
    bounds = track.layout.bounds
    scale = longer_side / max(bounds.width, bounds.height)
    sheet = Sheet(painter, round(bounds.width * scale), round(bounds.height * scale))
    sheet.replay(track.derived(still), bounds)
    table = Image.new("RGBA", (sheet.width, sheet.height), palette.FELT)
    return Image.alpha_composite(table, sheet.image()).convert("RGB")


def thumbnail_of(board: Canvas, bounds: Rect, painter: Painter, within: tuple[int, int]) -> bytes:
    """A JPEG for a card. It has no transparency, but decodes in half the time of a PNG."""
    scale = min(within[0] / bounds.width, within[1] / bounds.height)
    sheet = Sheet(painter, round(bounds.width * scale) or 1, round(bounds.height * scale) or 1)
    box, frame = Rect(0, 0, sheet.width, sheet.height), Canvas(y_up=False)
    frame.box(box.inset(-1), fill=palette.CARD)
    frame.inset(board, bounds, box, 14)
    sheet.paint(frame.strokes, box, y_up=False)
    sheet.image().convert("RGB").save(picture := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return picture.getvalue()
