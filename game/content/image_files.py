"""Says whether an image can be drawn, without a graphics library."""

import struct
from functools import lru_cache
from pathlib import Path
from xml.parsers import expat

from game.formats import limits

PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def image_fault(path: Path) -> str | None:
    """What is wrong with it and what would be right, or None."""
    try:
        facts = path.stat()
        if not path.is_file():
            return "is not an ordinary file; replace it"
        if facts.st_size > limits.IMAGE_BYTES:
            return f"is over the limit of {limits.IMAGE_BYTES:,} bytes; make it smaller"
        return _fault(path, facts.st_mtime_ns, facts.st_size)
    except OSError as error:
        return f"cannot be read: {error.strerror}; check its rights"


@lru_cache(maxsize=4096)
def _fault(path: Path, *version: int) -> str | None:
    data = path.read_bytes()
    return _svg_fault(data) if path.suffix.lower() == ".svg" else _png_fault(data)


def _png_fault(data: bytes) -> str | None:
    if not data.startswith(PNG_START) or b"IEND" not in data[len(PNG_START) + 8 :]:
        return "is not a whole PNG; save it again as one"
    width, height = struct.unpack_from(">II", data, len(PNG_START))
    if not 0 < width * height <= limits.IMAGE_PIXELS:
        return f"is {width} by {height}; keep it from 1 to {limits.IMAGE_PIXELS:,} pixels"
    return None


def _svg_fault(data: bytes) -> str | None:
    def refuse_entity(*declaration: object) -> None:
        raise ValueError("it declares entities")

    def note_root(name: str, attributes: dict[str, str]) -> None:
        if name.rpartition(":")[2] != "svg":
            raise ValueError(f"it starts with <{name}>")
        if "viewBox" not in attributes and not {"width", "height"} <= attributes.keys():
            raise ValueError("it has no viewBox")
        parser.StartElementHandler = None

    parser = expat.ParserCreate()
    parser.EntityDeclHandler, parser.StartElementHandler = refuse_entity, note_root
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        return f"is not an SVG that can be drawn ({error}); save it again as plain SVG"
    return None
