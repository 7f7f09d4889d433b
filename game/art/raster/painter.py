"""Plays a canvas's strokes onto a Skia canvas."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import skia

from game.art import palette
from game.art.canvas import FAR, Canvas, Inset, Picture, Shape, Stroke, Style, Text, plain_look
from game.art.raster.images import AS_IT_IS, Images, Source
from game.art.raster.lettering import draw_text, text_width
from game.art.raster.shapes import draw_shape, path_of, skia_rect
from game.art.silhouettes import Silhouette
from game.content.library import Library
from game.engine.geometry import Rect
from game.formats.kinds.looks import Look
from game.words import translated

# Insets up to this many pixels are kept as bitmaps: thumbnails are redrawn often.
_LARGEST_KEPT = 1_500_000


class Painter:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._adopted: dict[str, Path | bytes] = {}
        # Kept by the painter, so that a new one sees images that have changed.
        self._images = Images()
        self._recordings: WeakKeyDictionary[Canvas, list[Any]] = WeakKeyDictionary()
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
            if isinstance(stroke, Picture) and target.quickReject(skia_rect(stroke.bounds)):
                continue
            depth = target.save()
            if isinstance(stroke, Inset) and stroke.outlines:
                target.clipPath(path_of(Shape("area", stroke.box, stroke.outlines, Style())), True)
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

    def replay(self, target: Any, canvas: Canvas) -> None:
        """Like `paint`, and faster from the second time on, for a canvas that is finished."""
        if canvas not in self._recordings:
            runs = groupby(canvas.strokes, self._is_vector)
            self._recordings[canvas] = [
                self._recorded(strokes, canvas.y_up) if is_vector else list(strokes)
                for is_vector, strokes in runs
            ]
        for run in self._recordings[canvas]:
            if isinstance(run, list):
                self.paint(target, run, canvas.y_up)
            else:
                target.drawPicture(run, AS_IT_IS)

    def _is_vector(self, stroke: Stroke) -> bool:
        if isinstance(stroke, Picture):
            return not (source := self._source(stroke.look)) or self._images.is_vector(source)
        return not isinstance(stroke, Inset)

    def _source(self, look: Look) -> Source | None:
        return self._adopted.get(name := look.image or "") or self.library.picture(name)

    def _recorded(self, strokes: Iterable[Stroke], y_up: bool) -> Any:
        """In a form that Skia replays without Python. A bitmap cannot be: it needs the scale."""
        recorder = skia.PictureRecorder()
        self.paint(recorder.beginRecording(skia.Rect(-1e6, -1e6, 1e6, 1e6)), strokes, y_up)
        return recorder.finishRecordingAsPicture()

    def _inset(self, target: Any, inset: Inset) -> None:
        source = inset.source
        scale = min(inset.box.width / source.width, inset.box.height / source.height)
        box = skia_rect(Rect.around((0, 0), source.width * scale, source.height * scale))
        # One that only clips must meet its surroundings exactly: no soft edge, and no bitmap.
        scaled = source != inset.box
        edge = skia.RRect.MakeRectXY(box, inset.rounding, inset.rounding)
        target.clipRRect(edge, scaled or inset.rounding > 0)
        on_target = target.getTotalMatrix().mapRect(box)
        size = (round(on_target.width()), round(on_target.height()))
        if target.getSurface() is None or not (scaled and 0 < size[0] * size[1] <= _LARGEST_KEPT):
            self._replay_part(target, inset.canvas, source, scale)
            return
        key, bitmap = self._bitmaps.get(inset.canvas, (None, None))
        if key != (source, size):
            surface = skia.Surface(*size)
            surface.getCanvas().translate(size[0] / 2, size[1] / 2)
            cover = max(size[0] / source.width, size[1] / source.height)
            self._replay_part(surface.getCanvas(), inset.canvas, source, cover)
            bitmap = surface.makeImageSnapshot()
            self._bitmaps[inset.canvas] = (source, size), bitmap
        target.drawImageRect(bitmap, box)

    def _replay_part(self, target: Any, canvas: Canvas, source: Rect, scale: float) -> None:
        target.scale(scale, -scale if canvas.y_up else scale)
        target.translate(-source.centre[0], -source.centre[1])
        self.replay(target, canvas)

    def _picture(self, target: Any, picture: Picture) -> None:
        look, box = picture.look, Rect.around((0, 0), picture.box.width, picture.box.height)
        if picture.mirrored:
            target.scale(-1, 1)
        if picture.opacity < 1:
            layer = box.inset(-FAR) if picture.cover else box
            target.saveLayerAlpha(skia_rect(layer), round(255 * max(0, picture.opacity)))
        source = self._source(look)
        size = self._images.size(source) if source else None
        extras = Canvas(y_up=False)
        short = min(box.width, box.height)
        if isinstance(look, Silhouette):
            look.paint(extras, box)
        elif source is None or size is None:
            if picture.cover:  # a counter that size would hide the ground
                return
            rim = box.inset(short * 0.04)
            edge = palette.darker(look.colour, 0.5)
            extras.box(rim, fill=look.colour, stroke=edge, width=short * 0.06, rounding=short / 2)
        else:
            across, down = box.width / size[0], box.height / size[1]
            if not picture.stretch:
                across = down = max(across, down) if picture.cover else min(across, down)
            short = min(size[0] * across, size[1] * down)
            self._images.draw(target, source, look.colour, size[0] * across, size[1] * down)
        ink = palette.ink_on(look.colour)
        if look.symbol:
            side = short * (0.62 if size is None else 0.36)
            badge = plain_look(image=f"symbols/{look.symbol}", colour=ink)
            if badge.image in self.library.files("art"):
                extras.picture(badge, Rect.around((0, 0), side, side))
        elif look.label:
            room = box.inset(short / 10)
            widest = room.width * 0.98 / max(text_width(translated(look.label), 1, True), 0.1)
            extras.text(look.label, room, min(short / 2, widest), ink, bold=True, align="centre")
        self.paint(target, extras.strokes, y_up=False)
