"""Fits text into boxes and rasterises it, in the Liberation Sans that ships with Arcade."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import skia

from game.art.canvas import Text
from game.art.raster.shapes import paint_of
from game.words import printable

LINE_HEIGHT = 1.22
SMALLEST_SHARE = 0.7
LONGEST_WORD = 24
# Text is measured at one size and scaled, so that it breaks alike at every zoom.
_MEASURED_AT = 64


@cache
def _font(bold: bool) -> Any:
    # Found without importing Arcade, which would look for a display.
    spec = find_spec("arcade")
    assert spec is not None
    folder = Path(str(spec.origin)).parent / "resources/system/fonts/ttf/Liberation"
    data = (folder / f"Liberation_Sans_{'Bold' if bold else 'Regular'}.ttf").read_bytes()
    face = skia.FontMgr.New_Custom_Empty().makeFromData(skia.Data.MakeWithCopy(data))
    font = skia.Font(face, _MEASURED_AT)
    font.setSubpixel(True)
    font.setLinearMetrics(True)
    font.setHinting(skia.FontHinting.kNone)
    return font


@lru_cache(maxsize=4096)
def _unit_width(text: str, bold: bool) -> float:
    return float(_font(bold).measureText(text)) / _MEASURED_AT


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _unit_width(text, bold) * size


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines = []
    for paragraph in text.encode(errors="replace").decode().split("\n"):
        line = ""
        for word in _words(printable(paragraph), width, size, bold):
            if line and text_width(f"{line} {word}", size, bold) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines


def _words(paragraph: str, width: float, size: float, bold: bool) -> Iterator[str]:
    """A very long word that fits no line, such as a path, is broken up."""
    for word in paragraph.split(" "):
        if len(word) > LONGEST_WORD and (length := text_width(word, size, bold)) > width:
            step = max(1, int(len(word) * width / length * 0.9))
            yield from (word[first : first + step] for first in range(0, len(word), step))
        else:
            yield word


@lru_cache(maxsize=1024)
def fitted(
    text: str, width: float, height: float, size: float, bold: bool, growth: float = 1
) -> tuple[float, list[str]]:
    """The size and the lines with which the text fits."""
    smallest, size = size * SMALLEST_SHARE, size * growth
    while True:
        lines = wrapped(text, width, size, bold)
        room = max(1, int(height / (size * LINE_HEIGHT) + 0.15))
        if len(lines) <= room and all(text_width(line, size, bold) <= width for line in lines):
            return size, lines
        if size <= smallest:
            break
        size = max(smallest, size * 0.94)
    lines = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return size, [_shortened(line, width, size, bold) for line in lines]


def _shortened(line: str, width: float, size: float, bold: bool) -> str:
    if text_width(line, size, bold) <= width:
        return line
    line = line[: int(width / size * 5)]
    while line and text_width(line + "…", size, bold) > width:
        line = line[:-1]
    return line.rstrip() + "…"


def draw_text(target: Any, text: Text) -> None:
    """Draw around the origin, y down."""
    width, height = text.box.width, text.box.height
    size, lines = fitted(text.text, width, height, text.size, text.bold, text.growth)
    scale, step = size / _MEASURED_AT, size * LINE_HEIGHT
    top = -height / 2 if text.top else -step * len(lines) / 2
    paints = [paint_of(text.outline, _MEASURED_AT / 4.5)] if text.outline else []
    target.scale(scale, scale)
    for paint in (*paints, paint_of(text.colour)):
        for index, line in enumerate(lines):
            spare = width - text_width(line, size, text.bold)
            x = -width / 2 + spare * {"left": 0, "centre": 0.5, "right": 1}[text.align]
            baseline = top + (index + 0.5) * step + size * 0.35
            target.drawString(line, x / scale, baseline / scale, _font(text.bold), paint)
