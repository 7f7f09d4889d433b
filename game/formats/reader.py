"""Turns a YAML file into a located tree.

It builds on PyYAML's parser events, not its constructor, so that scalars stay text until a
model types them, and so that depth and alias expansion are limited before they cost anything.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from game.formats import limits
from game.formats.problems import Place, Problems
from game.formats.slips import warn_of_cut_text, warn_of_thousands
from game.formats.syntax import QUOTE_THE_COLOUR, TOO_DEEP, explain_syntax
from game.formats.tree import Block, Mapping, Sequence, Unquoted, copied
from game.words import suggestion

SUFFIXES = (".yaml", ".yml")
# Each new loader reads the same games, tokens and themes, so their trees are kept.
KEPT_FILES, LONGEST_KEPT = 64, 150_000
_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_BARE_COLOUR = re.compile(r"\s*#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})\s*(\s#.*)?$")
_TYPOGRAPHIC = str.maketrans({"\xa0": " ", "\u202f": " ", "\u2212": "-"})


def read_file(path: Path, problems: Problems) -> Mapping | None:
    start = Place(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        problems.error(start, f"cannot read this file: {error.strerror}; check its name and rights")
        return None
    if len(data) > limits.FILE_BYTES:
        problems.error(start, f"the file is over the limit of {limits.FILE_BYTES:,} bytes")
        return None
    if (text := decode(data, start, problems)) is None:
        return None
    if len(text) > LONGEST_KEPT:
        return read_text(text, str(path), problems)
    tree, found = _kept(text, str(path))
    problems.extend(found)
    own: Mapping | None = copied(tree)
    return own


@lru_cache(KEPT_FILES)
def _kept(text: str, file: str) -> tuple[Mapping | None, Problems]:
    return read_text(text, file, found := Problems()), found


def encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def decode(data: bytes, start: Place, problems: Problems) -> str | None:
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].split(b"\n")
        place = start._replace(line=len(before), column=len(before[-1]) + 1)
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        problems.error(place, "this is not UTF-8 or UTF-16 text; save the file as UTF-8")
        return None
    problems.warning(place, "this is not UTF-8, so it was read as Windows-1252; save it as UTF-8")
    return text


def read_text(text: str, file: str, problems: Problems) -> Mapping | None:
    text = unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", text)).translate(_TYPOGRAPHIC)
    text = "\n".join(line.rstrip() for line in text.lstrip("\ufeff").rstrip("\x1a").split("\n"))
    try:
        return _Builder(text, file, problems).document()
    except yaml.YAMLError as error:
        problems.error(*explain_syntax(error, text, file))
    except _Refused as refusal:
        problems.error(*refusal.args)
    return None


class _Refused(Exception):
    """Reading cannot go on. Carries a place and a message."""


class _Builder:
    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self.events: Iterator[Any] = yaml.parse(text, Loader=_PARSER)
        self.lines = text.split("\n")
        self.file = file
        self.problems = problems
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = 0
        self.deepest = 0

    def document(self) -> Mapping:
        found = None
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            value = self.value(event, 0)
            if value is None:
                continue
            if found is not None:
                raise _Refused(self.place(event), 'a second document starts here; remove the "---"')
            if not isinstance(value, Mapping):
                raise _Refused(self.place(event), 'expected "key: value" lines, such as format: 1')
            found = value
        if found is None:
            raise _Refused(Place(self.file), 'the file is empty; start with "format: 1"')
        return found

    def place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def count(self, values: int, depth: int, event: Any) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise _Refused(self.place(event), TOO_DEEP)
        if self.values > limits.VALUES:
            message = f"with its aliases, the file is past the limit of {limits.VALUES:,} values"
            raise _Refused(self.place(event), message)

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        values_before, deepest_before = self.values, self.deepest
        self.deepest = depth
        self.count(1, depth, event)
        if event.tag and not re.fullmatch(r"!|.*2002:(str|int|float|bool|map|seq)", event.tag):
            self.problems.error(self.place(event), 'YAML tags are not read; remove the "!" word')
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(event, depth)
        else:
            value = self.mapping(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - values_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            hint = suggestion(event.anchor, self.anchors)
            raise _Refused(self.place(event), f'no anchor "&{event.anchor}" ends above; {hint}')
        value, size, height = self.anchors[event.anchor]
        self.count(size, depth + height, event)
        return copied(value)

    def scalar(self, event: Any) -> str | None:
        if event.style == "|":
            return self.block(event)
        if event.style:
            return str(event.value)
        if event.value not in _NULLS:
            return Unquoted(event.value)
        line, column = event.start_mark.line, event.start_mark.column
        if line < len(self.lines) and _BARE_COLOUR.match(self.lines[line], column):
            place = Place(self.file, line + 1, self.lines[line].index("#", column) + 1)
            self.problems.error(place, QUOTE_THE_COLOUR)
        return None

    def block(self, event: Any) -> Block:
        block = Block(event.value)
        below = event.start_mark.line + 1
        pairs = zip(self.lines[below:], block.split("\n"), strict=False)
        indent = next((len(written) - len(kept) for written, kept in pairs if kept), 0)
        block.first = Place(self.file, below + 1, indent + 1)
        return block

    def sequence(self, start: Any, depth: int) -> Sequence:
        sequence = Sequence(self.place(start))
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            sequence.add(self.value(event, depth + 1), self.place(event))
        return sequence

    def mapping(self, start: Any, depth: int) -> Mapping:
        mapping = Mapping(self.place(start))
        inherited: list[Any] = []
        while not isinstance(key_event := next(self.events), yaml.MappingEndEvent):
            key, key_place = self.value(key_event, depth + 1), self.place(key_event)
            event = next(self.events)
            value = self.value(event, depth + 1)
            if not isinstance(key, str):
                self.problems.error(key_place, "a key must be a word; put it in quotes")
            elif key == "<<" and isinstance(key, Unquoted):
                inherited += self.merge_sources(value, key_place)
            elif key in mapping:
                first = mapping.key_places[key].line
                message = f'duplicate key "{key}", first on line {first}; keep only one of them'
                self.problems.error(key_place, message)
            else:
                mapping.put(str(key), value, key_place, self.place(event))
                self.warn_of_slips(key, value, event)
        for source in inherited:
            for key in [key for key in source if key not in mapping]:
                mapping.take_from(source, key)
        return mapping

    def warn_of_slips(self, key: str, value: Any, event: Any) -> None:
        end = event.end_mark
        if isinstance(value, Sequence):
            warn_of_thousands(key, value, self.problems)
        elif end.line < len(self.lines) and "#" in (line := self.lines[end.line]):
            place = Place(self.file, end.line + 1, end.column + 1)
            warn_of_cut_text(key, value, line, place, self.problems)

    def merge_sources(self, value: Any, place: Place) -> list[Any]:
        sources = value if isinstance(value, Sequence) else [value]
        if all(isinstance(source, Mapping) for source in sources):
            return list(sources)
        self.problems.error(place, '"<<" merges mappings; give it an alias such as *name')
        return []
