"""Reads SVG and PNG files. An SVG can neither load other files nor run anything."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import skia

from game.formats import limits

_VIEW_BOX = re.compile(rb"""viewBox\s*=\s*["']\s*\S+?[\s,]+\S+?[\s,]+([\d.]+)[\s,]+([\d.]+)""")


class Image(NamedTuple):
    picture: Any
    width: float
    height: float


def read_image(source: Path | bytes, colour: str) -> Image | None:
    """A file, or the bytes of a PNG. None if it cannot be drawn."""
    try:
        if isinstance(source, bytes):
            return _bitmap(source)
        with source.open("rb") as file:
            data = file.read(limits.IMAGE_BYTES)
        return _svg(data, colour) if source.suffix.lower() == ".svg" else _bitmap(data)
    except (OSError, RuntimeError, ValueError):
        return None


def _svg(data: bytes, colour: str) -> Image | None:
    stream = skia.MemoryStream(data.replace(b"currentColor", colour[:7].encode()), True)
    document = skia.SVGDOM.MakeFromStream(stream)
    if document is None:
        return None
    size = document.containerSize()
    if size.isEmpty() and (box := _VIEW_BOX.search(data)):
        size = skia.Size(float(box[1]), float(box[2]))
        document.setContainerSize(size)
    if size.isEmpty():
        return None
    recorder = skia.PictureRecorder()
    document.render(recorder.beginRecording(skia.Rect.MakeWH(size.width(), size.height())))
    return Image(recorder.finishRecordingAsPicture(), size.width(), size.height())


def _bitmap(data: bytes) -> Image | None:
    image = skia.Image.MakeFromEncoded(skia.Data.MakeWithCopy(data))
    if image is None or image.width() * image.height() > limits.IMAGE_PIXELS:
        return None
    recorder = skia.PictureRecorder()
    smooth = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kNearest)
    recorder.beginRecording(skia.Rect.MakeWH(image.width(), image.height())).drawImage(
        image, 0, 0, smooth
    )
    return Image(recorder.finishRecordingAsPicture(), image.width(), image.height())
