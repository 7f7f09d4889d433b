"""A block of pixels to paint on."""

from collections.abc import Iterable
from typing import Any

import skia
from PIL import Image

from game.art.canvas import Canvas, Stroke
from game.art.raster.painter import Painter
from game.art.raster.shapes import skia_rect
from game.engine.geometry import Rect


class Sheet:
    """`source` is the part of a canvas that fills it. Pixel rows count from the top."""

    def __init__(self, painter: Painter, width: int, height: int) -> None:
        self.painter = painter
        self.width, self.height = max(1, width), max(1, height)
        # In its own order of colours, Skia scales a bitmap six times as fast.
        self.surface = skia.Surface.MakeRasterN32Premul(self.width, self.height)

    def paint(
        self, strokes: Iterable[Stroke], source: Rect, *, y_up: bool, only: Rect | None = None
    ) -> None:
        """Replace the whole sheet, or `only` those pixels."""
        target = self._cleared(source, y_up, only)
        self.painter.paint(target, strokes, y_up)
        target.restore()

    def replay(self, canvas: Canvas, source: Rect) -> None:
        """Like `paint`, and faster from the second time on, for a canvas that is finished."""
        target = self._cleared(source, canvas.y_up, None)
        self.painter.replay(target, canvas)
        target.restore()

    def add(self, strokes: Iterable[Stroke], source: Rect, *, y_up: bool) -> None:
        """Paint on top of what is there."""
        target = self._aimed(source, y_up, None)
        self.painter.paint(target, strokes, y_up)
        target.restore()

    def _cleared(self, source: Rect, y_up: bool, only: Rect | None) -> Any:
        target = self._aimed(source, y_up, only)
        target.clear(0)
        return target

    def _aimed(self, source: Rect, y_up: bool, only: Rect | None) -> Any:
        target = self.surface.getCanvas()
        target.save()
        if only:
            target.clipRect(skia_rect(only))
        across, down = self.width / source.width, self.height / source.height
        target.scale(across, -down if y_up else down)
        target.translate(-source.x, -source.bottom if y_up else -source.y)
        return target

    def pixels(self, part: Rect | None = None) -> bytearray:
        """RGBA bytes, their colours multiplied by their alpha."""
        x, y, width, height = map(int, part or (0, 0, self.width, self.height))
        data = bytearray(width * height * 4)
        self.surface.readPixels(_rgba(width, height), data, width * 4, x, y)
        return data

    def image(self) -> Image.Image:
        size = (self.width, self.height)
        return Image.frombytes("RGBa", size, bytes(self.pixels())).convert("RGBA")


def _rgba(width: int, height: int) -> Any:
    return skia.ImageInfo.Make(width, height, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)
