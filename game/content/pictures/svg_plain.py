"""Tells the SVGs that hold only plain shapes, which Skia draws as resvg does.

Skia keeps those as vectors: they cost nothing at a new zoom, and stay lines in a PDF. Anything
that is not listed here sends the whole picture to resvg.
"""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

_NUMBER = r"-?(?:\d+(?:\.\d+)?|\.\d+)"
_NUMBERS = rf"{_NUMBER}(?:[ ,]{_NUMBER})*"
_SIZE = r"\d+(?:\.\d+)?|\.\d+"
_COLOUR = r"#(?:[0-9a-fA-F]{3}){1,2}"
_REFERENCE = r"url\(#[\w-]+\)"
_VALUES = {
    key: pattern
    for keys, pattern in {
        "x y x1 y1 x2 y2 cx cy": _NUMBER,
        "width height r rx ry stroke-width offset": _SIZE,
        "opacity fill-opacity stroke-opacity stop-opacity": r"[01]|0?\.\d+",
        "viewBox points stroke-dasharray": _NUMBERS,
        "d": r"[Mm][MmLlHhVvCcSsQqTtAaZz\d\s.,-]*",
        "transform": rf"(?:(?:translate|rotate|scale|matrix)\({_NUMBERS}\) ?)+",
        "fill": f"none|currentColor|{_COLOUR}|{_REFERENCE}",
        "stroke": f"none|currentColor|{_COLOUR}",
        "stop-color": _COLOUR,
        "clip-path": _REFERENCE,
        "fill-rule": "evenodd|nonzero",
        "stroke-linecap": "butt|round|square",
        "stroke-linejoin": "miter|round|bevel",
        "id": r"[\w-]+",
    }.items()
    for key in keys.split()
}
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
_GRADIENTS = {"linearGradient", "radialGradient"}
_ANYWHERE = {"g", "defs", "clipPath", *_SHAPES, *_GRADIENTS}
_CHILDREN = {"svg": _ANYWHERE, "g": _ANYWHERE, "defs": _ANYWHERE, "clipPath": _SHAPES}
_CHILDREN |= {gradient: {"stop"} for gradient in _GRADIENTS}
# Skia starts the dashes of a rounded rectangle elsewhere, and finds no box to shade in an ellipse.
_DASHED, _SHADED = _SHAPES - {"rect"}, {"path", "rect", "circle"}
_MOST_DASHES = 200  # across the page


def is_plain(root: Element, page: float) -> bool:
    tags = {f"url(#{element.get('id')})": element.tag for element in root.iter()}
    for element in root.iter():
        for key, value in element.attrib.items():
            if not _is_plain_value(key, value):
                return False
            wanted = _GRADIENTS if key == "fill" else {"clipPath"}
            if value.startswith("url") and tags.get(value) not in wanted:
                return False
        dashes = element.get("stroke-dasharray", "").replace(",", " ").split()
        if dashes and (element.tag not in _DASHED or sum(map(float, dashes)) < page / _MOST_DASHES):
            return False
        if element.get("fill", "").startswith("url") and element.tag not in _SHADED:
            return False
        if not _holds_plainly(element):
            return False
    return not root.attrib.keys() & {"transform", "clip-path", "opacity"}


@lru_cache(maxsize=2048)
def _is_plain_value(key: str, value: str) -> bool:
    return key in _VALUES and bool(re.fullmatch(_VALUES[key], value))


def _holds_plainly(element: Element) -> bool:
    if element.tag in _GRADIENTS and len(element) < 2:
        return False
    if element.tag == "clipPath" and (
        len(element) != 1 or any("clip-path" in part.attrib for part in element.iter())
    ):
        return False
    return all(child.tag in _CHILDREN.get(element.tag, ()) for child in element)
