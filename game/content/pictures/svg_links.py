"""Takes from an SVG each link that leaves it, since resvg would open the file."""

import base64
import io
import re
from collections.abc import Callable
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from game.content.pictures.bitmap import FORMATS, STARTS, read_bitmap
from game.content.pictures.faults import BadPicture, not_svg

ReadInner = Callable[[bytes], tuple[str, tuple[str, ...]]]
"""For an SVG within this one: its sealed markup, and what it named."""


def seal(root: Element, read_inner: ReadInner) -> tuple[str, ...]:
    """Returns the files and addresses that it named."""
    ids = {element.get("id") for element in root.iter()}
    outside: list[str] = []
    for element in root.iter():
        href = element.attrib.pop("href", "").strip()
        if href.startswith("#"):
            if element.tag != "image" and href[1:] in ids and _can_be_named(element, href):
                element.set("href", href)
        elif href[:5].lower() == "data:":
            element.set("href", _embedded(href, read_inner, outside))
        elif href and element.tag != "a":
            outside.append(href)
    return tuple(dict.fromkeys(outside))


def _can_be_named(element: Element, href: str) -> bool:
    return element.tag != "feImage" or bool(re.fullmatch(r"#[\w-]+", href))


def _embedded(address: str, read_inner: ReadInner, outside: list[str]) -> str:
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
    else:
        markup, named = read_inner(data)
        outside += named
        kind, data = "svg+xml", markup.encode()
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
