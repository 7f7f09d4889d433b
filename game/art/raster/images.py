"""Reads SVG and PNG files. An SVG can neither load other files nor run anything."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import skia

_VIEW_BOX = re.compile(rb"""viewBox\s*=\s*["']\s*\S+?[\s,]+\S+?[\s,]+([\d.]+)[\s,]+([\d.]+)""")


class Image(NamedTuple):
    picture: Any
    width: float
    height: float


@lru_cache(maxsize=512)
def read_image(path: Path, colour: str) -> Image | None:
    """None if the file cannot be drawn."""
    try:
        data = path.read_bytes()
        return _svg(data, colour) if path.suffix.lower() == ".svg" else _bitmap(data)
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
    if image is None:
        return None
    recorder = skia.PictureRecorder()
    smooth = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kLinear)
    recorder.beginRecording(skia.Rect.MakeWH(image.width(), image.height())).drawImage(
        image, 0, 0, smooth
    )
    return Image(recorder.finishRecordingAsPicture(), image.width(), image.height())
