"""Plays a canvas's strokes onto a Skia canvas."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import skia

from game.art import palette
from game.art.canvas import Canvas, Inset, Picture, Shape, Stroke, Text, plain_look
from game.art.raster.images import read_image
from game.art.raster.lettering import draw_text
from game.art.raster.shapes import draw_shape, skia_rect
from game.content.library import Library
from game.engine.geometry import Rect
from game.formats.looks import Look

# Insets up to this many pixels are kept as bitmaps: thumbnails are redrawn often.
_LARGEST_KEPT = 1_500_000
MOST_IMAGES = 300
# With no matrix, skia imports NumPy to see if None is an array, which delays the first frame.
AS_IT_IS = skia.Matrix()


class Painter:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._adopted: dict[str, Path | bytes] = {}
        # Kept by the painter, so that a new one sees images that have changed.
        self._read_image = lru_cache(maxsize=MOST_IMAGES)(read_image)
        self._recordings: WeakKeyDictionary[Canvas, Any] = WeakKeyDictionary()
        self._bitmaps: WeakKeyDictionary[Canvas, tuple[object, Any]] = WeakKeyDictionary()

    def adopt(self, name: str, picture: Path | bytes) -> Look:
        """A look for a picture that is not in the library."""
        self._adopted[name] = picture
        return Look(image=name)

    def paint(self, target: Any, strokes: Iterable[Stroke], y_up: bool) -> None:
        for stroke in strokes:
            if isinstance(stroke, Shape):
                draw_shape(target, stroke, y_up)
                continue
            depth = target.save()
            target.translate(*stroke.box.centre)
            target.scale(1, -1 if y_up else 1)
            if isinstance(stroke, Inset):
                self._inset(target, stroke)
            else:
                target.rotate(-stroke.angle)
                if isinstance(stroke, Text):
                    draw_text(target, stroke)
                else:
                    self._picture(target, stroke)
            target.restoreToCount(depth)

    def recording(self, canvas: Canvas) -> Any:
        """A finished canvas in a form that Skia replays at any scale without Python."""
        if canvas not in self._recordings:
            recorder = skia.PictureRecorder()
            everywhere = skia.Rect(-1e6, -1e6, 1e6, 1e6)
            self.paint(recorder.beginRecording(everywhere), canvas.strokes, canvas.y_up)
            self._recordings[canvas] = recorder.finishRecordingAsPicture()
        return self._recordings[canvas]

    def _inset(self, target: Any, inset: Inset) -> None:
        source = inset.source
        scale = min(inset.box.width / source.width, inset.box.height / source.height)
        box = skia_rect(Rect.around((0, 0), source.width * scale, source.height * scale))
        target.clipRRect(skia.RRect.MakeRectXY(box, inset.rounding, inset.rounding), True)
        on_target = target.getTotalMatrix().mapRect(box)
        size = (round(on_target.width()), round(on_target.height()))
        if target.getSurface() is None or not 0 < size[0] * size[1] <= _LARGEST_KEPT:
            self._replay(target, inset.canvas, source, scale)
            return
        key, bitmap = self._bitmaps.get(inset.canvas, (None, None))
        if key != (source, size):
            surface = skia.Surface(*size)
            surface.getCanvas().translate(size[0] / 2, size[1] / 2)
            cover = max(size[0] / source.width, size[1] / source.height)
            self._replay(surface.getCanvas(), inset.canvas, source, cover)
            bitmap = surface.makeImageSnapshot()
            self._bitmaps[inset.canvas] = (source, size), bitmap
        target.drawImageRect(bitmap, box)

    def _replay(self, target: Any, canvas: Canvas, source: Rect, scale: float) -> None:
        target.scale(scale, -scale if canvas.y_up else scale)
        target.translate(-source.centre[0], -source.centre[1])
        target.drawPicture(self.recording(canvas), AS_IT_IS)

    def _picture(self, target: Any, picture: Picture) -> None:
        look, box = picture.look, Rect.around((0, 0), picture.box.width, picture.box.height)
        if picture.opacity < 1:
            target.saveLayerAlpha(skia_rect(box), round(255 * max(0, picture.opacity)))
        name = look.image or ""
        source = self._adopted.get(name) or self.library.files("art").get(name)
        image = self._read_image(source, look.colour) if source else None
        extras = Canvas(y_up=False)
        short = min(box.width, box.height)
        if image is None:
            rim = box.inset(short * 0.04)
            edge = palette.darker(look.colour, 0.5)
            extras.box(rim, fill=look.colour, stroke=edge, width=short * 0.06, rounding=short / 2)
        else:
            across, down = box.width / image.width, box.height / image.height
            if not picture.stretch:
                across = down = min(across, down)
            short = min(image.width * across, image.height * down)
            target.save()
            target.scale(across, down)
            target.translate(-image.width / 2, -image.height / 2)
            target.drawPicture(image.picture, AS_IT_IS)
            target.restore()
        ink = palette.ink_on(look.colour)
        if look.symbol:
            side = short * (0.62 if image is None else 0.36)
            badge = plain_look(image=f"symbols/{look.symbol}", colour=ink)
            if badge.image in self.library.files("art"):
                extras.picture(badge, Rect.around((0, 0), side, side))
        elif look.label:
            extras.text(
                look.label, box.inset(short / 10), short / 2, ink, bold=True, align="centre"
            )
        self.paint(target, extras.strokes, y_up=False)
