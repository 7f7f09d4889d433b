"""Reads a file's text so that it can be written back byte for byte."""

import codecs
from dataclasses import dataclass

from game.formats.reader import encoding_of

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


@dataclass(frozen=True)
class Encoding:
    codec: str = "utf-8"
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        try:
            return self.mark + text.encode(self.codec)
        except UnicodeEncodeError:
            return text.encode(errors="replace")  # Windows-1252 lacks a letter that was typed


def decoded(data: bytes) -> tuple[str, Encoding] | None:
    """The text, with its line ends as they are. None if the loader could not read it either."""
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    likely = Encoding(_MARKS.get(mark) or encoding_of(data).removesuffix("-sig"), mark)
    for encoding in (likely, Encoding("cp1252")):
        try:
            return data[len(encoding.mark) :].decode(encoding.codec), encoding
        except UnicodeDecodeError:
            continue
    return None
