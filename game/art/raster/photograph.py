"""A track as an image file's pixels."""

from PIL import Image

from game.art import palette
from game.art.raster import Painter, Sheet
from game.art.still import still
from game.engine.rules.track import Track


def photograph(track: Track, painter: Painter, longer_side: int) -> Image.Image:
    bounds = track.layout.bounds
    scale = longer_side / max(bounds.width, bounds.height)
    sheet = Sheet(painter, round(bounds.width * scale), round(bounds.height * scale))
    sheet.replay(track.derived(still), bounds)
    table = Image.new("RGBA", (sheet.width, sheet.height), palette.FELT)
    return Image.alpha_composite(table, sheet.image()).convert("RGB")
