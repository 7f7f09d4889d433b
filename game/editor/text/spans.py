"""Where each value stands in a text, by the offsets of its characters."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

from game.formats.spellings import meant

LINE_END = re.compile(r"\r+\n|\r|\n")
_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Each character gives way to one other, so that columns stay. YAML would count the last three
# as line ends.
_PLAIN = str.maketrans("\xa0\u202f\u2212\x85\u2028\u2029", "  -???")
_PROPERTIES = re.compile(r"([&!][^\s,\[\]{}]*\s*(#.*\s*)*)*")


@dataclass
class Span:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    """With its anchor, if it has one."""
    body: int
    """After its anchor."""
    end: int
    anchor: str | None = None
    """Its own, or the one that an alias names."""
    text: str = ""
    style: str = ""
    """A scalar's quote or block sign, or "flow" for a list or a mapping in brackets."""
    keys: list["Span"] = field(default_factory=list)
    items: list["Span"] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return self.kind in ("list", "mapping") and self.style != "flow"

    def index_of(self, step: str | int) -> int | None:
        if isinstance(step, int):
            return step if self.kind == "list" and step < len(self.items) else None
        keys = [unicodedata.normalize("NFC", key.text) for key in self.keys]
        key = key_for(step, keys)
        return keys.index(key) if key in keys else None

    def walk(self) -> Iterator["Span"]:
        yield self
        for item in self.items:
            yield from item.walk()


def key_for(wanted: str, keys: Any) -> str:
    """The key as it is written. A word may be spelt in any way; a legend's letter may not."""
    if wanted in keys or len(wanted) == 1:
        return wanted
    return next((key for key in keys if meant(key, [wanted])), wanted)


def line_start(text: str, offset: int) -> int:
    return max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1


def line_end(text: str, offset: int) -> int:
    found = LINE_END.search(text, offset)
    return found.start() if found else len(text.rstrip("\x1a"))


def next_line(text: str, offset: int) -> int:
    found = LINE_END.search(text, offset)
    return found.end() if found else len(text.rstrip("\x1a"))


def column_of(text: str, offset: int) -> int:
    return offset - line_start(text, offset)


def newline_of(text: str) -> str:
    found = LINE_END.search(text)
    return found.group() if found else "\n"


@lru_cache(maxsize=8)
def spans_of(text: str) -> Span:
    """The top mapping of a text that the loader can read."""
    parser = _Parser(text)
    tops = (parser.span(event) for event in parser.events if isinstance(event, yaml.NodeEvent))
    return next(top for top in tops if top.kind == "mapping")


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        kept = text.lstrip("\ufeff")
        self.starts = [len(text) - len(kept), *(end.end() for end in LINE_END.finditer(text))]
        lines = LINE_END.split(kept.rstrip("\x1a").translate(_PLAIN))
        self.events: Iterator[Any] = yaml.parse("\n".join(map(str.rstrip, lines)), Loader=_PARSER)

    def offset(self, mark: Any) -> int:
        if mark.line >= len(self.starts):
            return len(self.text)
        return int(self.starts[mark.line] + mark.column)

    def span(self, event: Any) -> Span:
        start, end = self.offset(event.start_mark), self.offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, start, end, event.anchor)
        properties = _PROPERTIES.match(self.text, start) if event.anchor or event.tag else None
        body = min(properties.end(), end) if properties else start
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(self.text[start:end].rstrip())
            return Span("scalar", start, body, end, event.anchor, event.value, event.style or "")
        is_list = isinstance(event, yaml.SequenceStartEvent)
        span = Span("list" if is_list else "mapping", start, body, end, event.anchor)
        span.style = "flow" if event.flow_style else ""
        while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
            is_key = not is_list and len(span.keys) == len(span.items)
            (span.keys if is_key else span.items).append(self.span(inner))
        # The parser ends a block at the next key, past comments that are not the block's.
        span.end = span.items[-1].end if span.is_block else self.offset(inner.end_mark)
        return span
