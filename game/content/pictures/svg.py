"""An SVG, written anew so that it names nothing outside itself."""

import math
import re
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from game.content.pictures.faults import not_svg, too_complex
from game.content.pictures.svg_plain import is_plain
from game.content.pictures.svg_tree import parse_svg

NAMESPACE = "http://www.w3.org/2000/svg"
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_PIXELS |= {"em": 16, "rem": 16, "ex": 8}
# With any of these, or with many parts, a small file can take any time or memory to draw.
_COSTLY = r"<(filter|mask|pattern|marker|image)\b|filter\s*[:=]|dasharray(?!:none)"
_FEW_PARTS, _FEW_BYTES = 2_000, 200_000
_BACKGROUND = r"background(?:-color)?\s*:\s*(#\w+|\w+(?:\([\d\s.,%]*\))?)"


class Svg(NamedTuple):
    markup: str
    """One `svg` element with no namespace, whose page is `width` by `height`."""
    width: float
    height: float
    outside: tuple[str, ...] = ()
    """The files and addresses that it named. Those parts are left out."""
    plain: bool = False
    costly: bool = False
    takes_colour: bool = True


def read_svg(data: bytes, depth: int = 0) -> Svg:
    """Raises `BadPicture`."""
    root = parse_svg(data)
    width, height = _page(root)
    for key in ("x", "y"):
        root.attrib.pop(key, None)
    root.attrib.pop("version", None)
    root.attrib.update(width=repr(width), height=repr(height))
    few = len(data) <= _FEW_BYTES and sum(1 for _ in root.iter()) <= _FEW_PARTS
    if few and is_plain(root, max(width, height)):
        return Svg(tostring(root, encoding="unicode"), width, height, plain=True)
    return _for_resvg(root, width, height, depth)


def _for_resvg(root: Element, width: float, height: float, depth: int) -> Svg:
    # No shipped picture needs these, and the menu's first frame would wait for them.
    from game.content.pictures.svg_cost import parts_drawn
    from game.content.pictures.svg_css import make_css_plain
    from game.content.pictures.svg_links import seal

    make_css_plain(root)
    outside = seal(root, partial(_inner, depth=depth + 1))
    parts = parts_drawn(root)
    # Whoever draws it cuts it at its page, which is cheaper than a clip.
    root.set("overflow", "visible")
    markup = tostring(root, encoding="unicode")
    if background := re.search(_BACKGROUND, root.get("style", "")):
        page = f'width="{width}" height="{height}"'
        colour = "none" if background[1] == "url" else background[1]
        markup = f'<svg {page} overflow="visible"><rect {page} fill="{colour}"/>{markup}</svg>'
    costly = parts > _FEW_PARTS or len(markup) > _FEW_BYTES or bool(re.search(_COSTLY, markup))
    return Svg(markup, width, height, outside, False, costly, "currentColor" in markup)


def _inner(data: bytes, depth: int) -> tuple[str, tuple[str, ...]]:
    if depth > 1:
        raise too_complex("it holds an SVG within an SVG within it")
    inner = read_svg(data, depth)
    return inner.markup.replace(" ", f' xmlns="{NAMESPACE}" ', 1), inner.outside


def _page(root: Element) -> tuple[float, float]:
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    box = [_length(number) for number in root.get("viewBox", "").replace(",", " ").split()[2:]]
    if len(box) == 2 and all(box) and not (width and height):
        width = width or (height * box[0] / box[1] if height else box[0])
        height = height or width * box[1] / box[0]
    if not (width and height):
        raise not_svg("it has no viewBox")
    return width, height


def _length(text: str) -> float:
    """In pixels; 0 for a percentage, or for nonsense."""
    number = text.strip().rstrip("abcdefghijklmnopqrstuvwxyz")
    try:
        length = float(number) * _PIXELS.get(text.strip()[len(number) :], 0)
    except ValueError:
        return 0
    return length if math.isfinite(length) and 1e-6 < length < 1e9 else 0
