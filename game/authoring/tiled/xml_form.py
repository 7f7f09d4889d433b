"""Reads Tiled's XML into the shape of its JSON."""

from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.authoring.tiled import limits

_LAYERS = {
    "layer": "tilelayer",
    "group": "group",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
}


class BadXml(Exception):
    """Carries a message, a line and a column."""


def read_xml(text: str) -> dict[str, Any]:
    root = _parsed(text)
    if root.tag == "tileset":
        return {**_tileset(root), "type": "tileset"}
    tilesets = [_tileset(child) for child in root.findall("tileset")]
    if root.tag == "template":
        objects = [_object(child) for child in root.findall("object")]
        parts = (("object", objects), ("tileset", tilesets))
        return {key: found[0] for key, found in parts if found} | {"type": "template"}
    return {**root.attrib, "type": root.tag, "layers": _layers(root), "tilesets": tilesets}


def _tileset(element: Element) -> dict[str, Any]:
    return {**element.attrib, "tiles": [tile.attrib for tile in element.findall("tile")]}


def _layers(parent: Element) -> list[dict[str, Any]]:
    layers = []
    for element in (child for child in parent if child.tag in _LAYERS):
        layer: dict[str, Any] = {**element.attrib, "type": _LAYERS[element.tag]}
        layer["layers"] = _layers(element)
        layer["objects"] = [_object(child) for child in element.findall("object")]
        if (data := element.find("data")) is not None:
            layer |= {key: data.get(key) for key in ("encoding", "compression")}
            layer["data"] = _cells(data)
            layer["chunks"] = [{**c.attrib, "data": _cells(c)} for c in data.findall("chunk")]
        layers.append(layer)
    return layers


def _object(element: Element) -> dict[str, Any]:
    found: dict[str, Any] = dict(element.attrib)
    for shape in (child for child in element if child.tag in ("polygon", "polyline")):
        pairs = (pair.partition(",") for pair in shape.get("points", "").split())
        found[shape.tag] = [{"x": x, "y": y} for x, _, y in pairs]
    return found


def _cells(element: Element) -> Any:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""


def _parsed(text: str) -> Element:
    parser, builder = expat.ParserCreate(), TreeBuilder()
    depth = count = 0

    def refusal(message: str) -> BadXml:
        return BadXml(message, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > limits.NESTING:
            raise refusal(f"this is nested too deeply; the limit is {limits.NESTING} levels")
        if count > limits.ELEMENTS:
            raise refusal(f"there are too many XML elements; the limit is {limits.ELEMENTS:,}")
        builder.start(tag, {**attributes, "line": str(parser.CurrentLineNumber)})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def doctype(name: str, system: str | None, public: str | None, declares: int) -> None:
        # Old maps name a DTD, which is never fetched. Only declarations can expand.
        if declares:
            raise refusal(
                "this file declares XML entities or the like, and the limit is none; "
                "remove its <!DOCTYPE>, or save it again from Tiled"
            )

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        message = f"broken XML: {expat.ErrorString(error.code)}; save it again from Tiled"
        raise BadXml(message, error.lineno, error.offset + 1) from None
    return builder.close()
