"""An SVG, written anew so that it names nothing outside itself."""

import base64
import io
import math
import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from game.content.pictures.bitmap import FORMATS, STARTS, read_bitmap
from game.content.pictures.faults import BadPicture, not_svg, too_complex
from game.content.pictures.svg_cost import parts_drawn
from game.content.pictures.svg_css import make_css_plain
from game.content.pictures.svg_plain import is_plain
from game.content.pictures.svg_tree import parse_svg

NAMESPACE = "http://www.w3.org/2000/svg"
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_PIXELS |= {"em": 16, "rem": 16, "ex": 8}
# With any of these, or with many parts, a small file can take any time or memory to draw.
_COSTLY = re.compile(r"<(filter|mask|pattern|marker|image)\b|filter\s*[:=]|dasharray(?!:none)")
_FEW_PARTS, _FEW_BYTES = 2_000, 200_000
_BACKGROUND = re.compile(r"background(?:-color)?\s*:\s*(#\w+|\w+(?:\([\d\s.,%]*\))?)")


@dataclass(frozen=True, eq=False)
class Svg:
    markup: str
    """One `svg` element with no namespace, whose page is `width` by `height`."""
    width: float
    height: float
    outside: tuple[str, ...]
    """The files and addresses that it named. Those parts are left out."""
    plain: bool = False
    costly: bool = False

    @cached_property
    def takes_colour(self) -> bool:
        return "currentColor" in self.markup


def read_svg(data: bytes, depth: int = 0) -> Svg:
    """Raises `BadPicture`."""
    root = parse_svg(data)
    width, height = _page(root)
    for key in ("x", "y"):
        root.attrib.pop(key, None)
    root.attrib.pop("version", None)
    root.attrib.update(width=repr(width), height=repr(height))
    make_css_plain(root)
    outside = _seal(root, depth)
    parts = parts_drawn(root)
    large = parts > _FEW_PARTS or len(data) > _FEW_BYTES
    if not large and is_plain(root, max(width, height)):
        return Svg(tostring(root, encoding="unicode"), width, height, outside, plain=True)
    # Whoever draws it cuts it at its page, which is cheaper than a clip.
    root.set("overflow", "visible")
    markup = tostring(root, encoding="unicode")
    if background := _BACKGROUND.search(root.get("style", "")):
        page = f'width="{width}" height="{height}"'
        colour = "none" if background[1] == "url" else background[1]
        markup = f'<svg {page} overflow="visible"><rect {page} fill="{colour}"/>{markup}</svg>'
    costly = large or len(markup) > _FEW_BYTES or bool(_COSTLY.search(markup))
    return Svg(markup, width, height, outside, costly=costly)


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


def _seal(root: Element, depth: int) -> tuple[str, ...]:
    """resvg opens any `href` of a picture that it cannot make sense of, so none is left to it."""
    ids = {element.get("id") for element in root.iter()}
    outside: list[str] = []
    for element in root.iter():
        href = element.attrib.pop("href", "").strip()
        if href.startswith("#"):
            if element.tag != "image" and href[1:] in ids and _can_be_named(element, href):
                element.set("href", href)
        elif href[:5].lower() == "data:":
            element.set("href", _embedded(href, depth, outside))
        elif href and element.tag != "a":
            outside.append(href)
    return tuple(dict.fromkeys(outside))


def _can_be_named(element: Element, href: str) -> bool:
    return element.tag != "feImage" or bool(re.fullmatch(r"#[\w-]+", href))


def _embedded(address: str, depth: int, outside: list[str]) -> str:
    """A picture inside the SVG is held to the same limits as a file."""
    header, _, payload = address.partition(",")
    data = unquote_to_bytes(payload)
    try:
        data = base64.b64decode(data + b"==") if "base64" in header.lower() else data
    except ValueError:
        raise not_svg("a picture inside it is damaged") from None
    if data.startswith((*STARTS, b"GIF8")):
        try:
            image, file = read_bitmap(data, (*FORMATS, "GIF")), io.BytesIO()
        except BadPicture as fault:
            raise BadPicture(f"holds a picture that {fault}") from None
        kind = "jpeg" if image.format == "JPEG" else "png"
        image.save(file, kind, quality=95, compress_level=1)
        data = file.getvalue()
    elif depth:
        raise too_complex("it holds an SVG within an SVG within it")
    else:
        inner = read_svg(data, depth + 1)
        outside += inner.outside
        kind, data = "svg+xml", inner.markup.replace(" ", f' xmlns="{NAMESPACE}" ', 1).encode()
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
