"""Fits text into boxes and rasterises it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from game.art.canvas import Text
from game.art.raster.fonts import MEASURED_AT, draw_line, line_width
from game.art.raster.shapes import paint_of
from game.words import printable

LINE_HEIGHT = 1.22
SMALLEST_SHARE, SHRINKING = 0.7, 0.94
LONGEST_WORD = 24
# Chinese and Japanese have no spaces, and break before any character but a closing mark.
_IDEOGRAPH = "[\u3041-\u30fa\u3400-\u9fff\uf900-\ufaff]"
_BREAK = re.compile(f"(?<=[^「『（(])(?={_IDEOGRAPH})")


@lru_cache(maxsize=4096)
def _unit_width(text: str, bold: bool) -> float:
    return line_width(text, bold) / MEASURED_AT


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _unit_width(text, bold) * size


@lru_cache(maxsize=1024)
def text_height(text: str, width: float, size: float, bold: bool = False) -> float:
    return len(wrapped(text, width, size, bold)) * size * LINE_HEIGHT


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines = []
    for paragraph in text.encode(errors="replace").decode().split("\n"):
        line = ""
        for gap, word in _words(printable(paragraph), width, size, bold):
            if line and text_width(line + gap + word, size, bold) > width:
                lines.append(line)
                line = word
            else:
                line = line + gap + word if line else word
        lines.append(line)
    return lines


def _words(paragraph: str, width: float, size: float, bold: bool) -> Iterator[tuple[str, str]]:
    """Each with the gap before it. A very long word that fits no line is broken up."""
    for word in paragraph.split(" "):
        if not word.isascii() and len(parts := _BREAK.split(word)) > 1:
            yield from (("" if index else " ", part) for index, part in enumerate(parts))
        elif len(word) > LONGEST_WORD and (length := text_width(word, size, bold)) > width:
            step = max(1, int(len(word) * width / length * 0.9))
            yield from ((" ", word[first : first + step]) for first in range(0, len(word), step))
        else:
            yield " ", word


@lru_cache(maxsize=1024)
def fitted(
    text: str, width: float, height: float, size: float, bold: bool, growth: float = 1
) -> tuple[float, list[str]]:
    """The size and the lines with which the text fits. Growing never makes it smaller."""
    usual = _fitted(text, width, height, size * min(1, growth), bold, size * SMALLEST_SHARE)
    larger = size * growth
    while growth > 1 and larger > usual[0]:
        if lines := _whole(text, width, height, larger, bold):
            return larger, lines
        larger *= SHRINKING
    return usual


def _whole(text: str, width: float, height: float, size: float, bold: bool) -> list[str] | None:
    lines = wrapped(text, width, size, bold)
    narrow = all(text_width(line, size, bold) <= width for line in lines)
    return lines if narrow and len(lines) <= _room(height, size) else None


def _room(height: float, size: float) -> int:
    return max(1, int(height / (size * LINE_HEIGHT) + 0.15))


def _fitted(
    text: str, width: float, height: float, size: float, bold: bool, smallest: float
) -> tuple[float, list[str]]:
    while not (lines := _whole(text, width, height, size, bold)) and size > smallest:
        size = max(smallest, size * SHRINKING)
    if lines:
        return size, lines
    lines, room = wrapped(text, width, size, bold), _room(height, size)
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
    scale, step = size / MEASURED_AT, size * LINE_HEIGHT
    top = -height / 2 if text.top else -step * len(lines) / 2
    paints = [paint_of(text.outline, MEASURED_AT / 4.5)] if text.outline else []
    target.scale(scale, scale)
    for paint in (*paints, paint_of(text.colour)):
        for index, line in enumerate(lines):
            spare = width - text_width(line, size, text.bold)
            x = -width / 2 + spare * {"left": 0, "centre": 0.5, "right": 1}[text.align]
            baseline = top + (index + 0.5) * step + size * 0.35
            draw_line(target, line, x / scale, baseline / scale, text.bold, paint)
