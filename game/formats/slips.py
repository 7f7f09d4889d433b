"""Warns of YAML that is valid, but that probably does not say what its author meant."""

import re
from typing import Any

from game.formats.problems import Place, Problems
from game.formats.tree import Sequence, Unquoted

_TEXTS = ("name", "title", "description", "label", "author", "difficulty", "say", "text")
_POINTS = ("at", "from", "to", "through", "centre", "center")
_CUT_OFF = re.compile(r"\s*(#[^\s#]|# \d+$)")
_THOUSANDS = re.compile(r"[1-9]\.\d\d0")


def warn_of_cut_text(key: str, value: Any, line: str, end: Place, problems: Problems) -> None:
    """`end` is where the value stops, in `line`."""
    is_bare = value is None or isinstance(value, Unquoted)
    if is_bare and key.lower() in _TEXTS and (cut := _CUT_OFF.match(line, end.column - 1)):
        whole = f"{value or ''} {line[cut.start(1) :]}".strip()
        problems.warning(
            end._replace(column=cut.start(1) + 1),
            f'"#" starts a comment, so the {key} is only "{value or ""}"; '
            f'to keep it all, put it in quotes: "{whole}"',
        )


def warn_of_thousands(key: str, value: Sequence, problems: Problems) -> None:
    if key not in _POINTS or not any(isinstance(item, str) and "." in item for item in value):
        return
    # A program that writes three decimals writes them for both numbers.
    if any(re.fullmatch(r"\d{2,}\.\d{3}|0\.\d{3}", str(item)) for item in value):
        return
    for item, place in zip(value, value.places, strict=True):
        if isinstance(item, str) and _THOUSANDS.fullmatch(item):
            meaning = f'"{item}" is read as {float(item):g}, since a point starts the decimals'
            problems.warning(place, f"{meaning}; for thousands, write {item.replace('.', '')}")
