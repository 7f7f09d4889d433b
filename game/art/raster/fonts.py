"""Measures and draws one line: in Liberation Sans, and in the system's fonts where that lacks."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

import skia

from game.content.folders import fonts_folder

# Text is measured at one size and scaled, so that it breaks alike at every zoom.
MEASURED_AT = 64
_RIGHT_TO_LEFT = ("R", "AL")
_EMBED_RIGHT_TO_LEFT, _END_EMBEDDING = "\u202b", "\u202c"


def line_width(line: str, bold: bool) -> float:
    if _is_simple(line):
        return float(_font(bold).measureText(line))
    return float(_shaped(line, bold, skia.Paint()).MaxIntrinsicWidth)


def draw_line(target: Any, line: str, x: float, baseline: float, bold: bool, paint: Any) -> None:
    if _is_simple(line):
        target.drawString(line, x, baseline, _font(bold), paint)
    else:
        shaped = _shaped(line, bold, paint)
        shaped.paint(target, x, baseline - shaped.AlphabeticBaseline)


@cache
def _font(bold: bool) -> Any:
    data = (fonts_folder() / f"Liberation_Sans_{'Bold' if bold else 'Regular'}.ttf").read_bytes()
    face = skia.FontMgr.New_Custom_Empty().makeFromData(skia.Data.MakeWithCopy(data))
    font = skia.Font(face, MEASURED_AT)
    font.setSubpixel(True)
    font.setLinearMetrics(True)
    font.setHinting(skia.FontHinting.kNone)
    return font


def _is_simple(line: str) -> bool:
    return line.isascii() or not any(map(_needs_shaping, line)) or _shaper() is None


@lru_cache(maxsize=4096)
def _needs_shaping(character: str) -> bool:
    return (
        unicodedata.bidirectional(character) in _RIGHT_TO_LEFT
        or unicodedata.category(character) in ("Mn", "Cf")
        or not _font(False).unicharToGlyph(ord(character))
    )


@cache
def _shaper() -> tuple[Any, Any] | None:
    """Listing the system's fonts is slow, so it waits until a text needs them."""
    if (unicode := skia.Unicodes.ICU.Make()) is None:
        return None
    fonts = skia.textlayout.FontCollection()
    fonts.setDefaultFontManager(skia.FontMgr.RefDefault())
    return fonts, unicode


def _shaped(line: str, bold: bool, paint: Any) -> Any:
    style = skia.textlayout.TextStyle()
    # Arial's letters are as wide as Liberation's, and most systems have one of the two.
    style.setFontFamilies(["Liberation Sans", "Arial", "Helvetica", "sans-serif"])
    style.setFontStyle(skia.FontStyle.Bold() if bold else skia.FontStyle.Normal())
    style.setFontSize(MEASURED_AT)
    style.setForegroundPaint(paint)
    builder = skia.textlayout.ParagraphBuilder.make(skia.textlayout.ParagraphStyle(), *_shaper())  # type: ignore[misc]
    builder.pushStyle(style)
    builder.addText(_in_its_direction(line))
    paragraph = builder.Build()
    paragraph.layout(1e7)
    return paragraph


def _in_its_direction(line: str) -> str:
    """The first letter decides at which end a line starts, and so where its full stop goes."""
    directions = map(unicodedata.bidirectional, line)
    first = next((way for way in directions if way in ("L", *_RIGHT_TO_LEFT)), "L")
    return line if first == "L" else f"{_EMBED_RIGHT_TO_LEFT}{line}{_END_EMBEDDING}"
