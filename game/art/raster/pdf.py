"""Canvases as the pages of a PDF, in which shapes and text stay vectors."""

from collections.abc import Iterable
from typing import NamedTuple

import skia

from game.art.canvas import Canvas
from game.art.raster.painter import Painter

POINTS_PER_MILLIMETRE = 72 / 25.4
# PDF has no blur, so soft shadows become bitmaps. They need little detail.
SHADOW_DPI = 72


class Page(NamedTuple):
    """In millimetres from the top left."""

    canvas: Canvas
    width: float
    height: float


def pdf_of(pages: Iterable[Page], painter: Painter, title: str) -> bytes:
    stream = skia.DynamicMemoryWStream()
    document = skia.PDF.MakeDocument(stream, Title=title, Creator="Hairpin", RasterDPI=SHADOW_DPI)
    for page in pages:
        scale = POINTS_PER_MILLIMETRE
        target = document.beginPage(page.width * scale, page.height * scale)
        target.scale(scale, scale)
        painter.paint(target, page.canvas.strokes, y_up=False)
        document.endPage()
    document.close()
    return bytes(stream.detachAsData())
