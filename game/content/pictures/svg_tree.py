"""Parses an SVG file into a tree of SVG's own elements, with no namespaces."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.pictures.faults import not_svg, too_complex
from game.formats import limits

# None of these is drawn, and an editor's notes in them can be larger than the picture.
_LEFT_OUT = ("metadata", "foreignObject", "script", "title", "desc")
_ENCODING = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w-]+)""")


def parse_svg(data: bytes) -> Element:
    """Raises `BadPicture`."""
    try:
        return _Parser(data).root()
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise not_svg(error) from None


class _Parser:
    def __init__(self, data: bytes) -> None:
        self.data = data.lstrip()
        self.builder = TreeBuilder()
        self.prefix = ""
        self.depth = self.elements = 0
        self.left_out = 0
        """How deep it is inside an element that is left out."""

    def root(self) -> Element:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.EntityDeclHandler, parser.CharacterDataHandler = self.entity, self.text
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        # expat itself knows no encoding such as Shift JIS.
        declared = _ENCODING.match(self.data)
        name = declared[1].decode() if declared else ""
        wide = name.lower().startswith("utf-16")  # not so, or it could not have been matched
        text = self.data.decode("utf-8" if wide else name, "replace") if name else self.data
        parser.Parse(text, True)
        return self.builder.close()

    def entity(self, name: str, is_parameter: bool, value: str | None, *rest: object) -> None:
        """Illustrator gives short names to addresses and styles. Nothing more is allowed."""
        if is_parameter or value is None or "&" in value:
            raise ValueError("it declares entities that name others, or files")
        if len(value) * self.data.count(b"&") > limits.IMAGE_BYTES:
            raise ValueError("it declares entities that are too long")

    def start(self, name: str, attributes: dict[str, str]) -> None:
        prefix, _, tag = name.rpartition(":")
        if not self.depth:
            self.prefix = prefix
            if tag != "svg":
                raise ValueError(f"it starts with <{name}>")
        if self.left_out or prefix not in ("", "svg", self.prefix) or tag in _LEFT_OUT:
            self.left_out += 1
            return
        self.depth, self.elements = self.depth + 1, self.elements + 1
        if self.depth > limits.SVG_NESTING:
            raise too_complex(f"its groups lie over {limits.SVG_NESTING} deep")
        if self.elements > limits.SVG_ELEMENTS:
            raise too_complex(f"it has over {limits.SVG_ELEMENTS:,} parts")
        kept: dict[str, str] = {}
        for key, value in attributes.items():
            if key.endswith(":href"):
                kept.setdefault("href", value)
            elif key == "xml:space" or (":" not in key and key != "xmlns"):
                kept[key] = value
        self.builder.start(tag, kept)

    def end(self, name: str) -> None:
        if self.left_out:
            self.left_out -= 1
        else:
            self.depth -= 1
            self.builder.end(name.rpartition(":")[2])

    def text(self, text: str) -> None:
        if not self.left_out:
            self.builder.data(text)
