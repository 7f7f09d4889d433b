"""Other ways in which people write a key, a word or a list."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

AMERICAN = {"color": "colour", "colors": "colours", "center": "centre", "gray": "grey"}
SYNONYMS = {
    "e": ("east",),
    "se": ("south-east", "southeast"),
    "sw": ("south-west", "southwest"),
    "w": ("west",),
    "nw": ("north-west", "northwest"),
    "ne": ("north-east", "northeast"),
    "disc": ("disk", "circle"),
    "box": ("rectangle",),
    "kerb": ("curb",),
    "hex": ("hexes",),
}
_RANGE = re.compile(r"(\d{1,2})\s*(?:-|–|—|\.\.|to)\s*(\d{1,2})")


def plain(text: str) -> str:
    """In small British words, with hyphens between them."""
    words = re.split(r"[\s_-]+", unicodedata.normalize("NFKC", text).strip().lower())
    return "-".join(AMERICAN.get(word, word) for word in words)


def meant(written: object, choices: Iterable[str]) -> str | None:
    """The choice that this is a spelling of."""
    if not isinstance(written, str):
        return None
    known, word = list(choices), plain(written)
    if (exact := written.strip().lower()) in known:
        return exact
    return next((c for c in known if word == plain(c) or word in SYNONYMS.get(c, ())), None)


def items_of(text: str) -> list[str]:
    """Of a list that was written with no brackets."""
    return [item.strip() for item in text.split(",")]


def counts(value: Any) -> Any:
    """Such as `4`, `2, 3`, `2 or 4`, `2-4` and `[2-4]`, as a list."""
    written = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str | int) for item in written):
        return value
    if all(str(item).isdigit() for item in written):
        return written
    found: list[Any] = []
    for item in written:
        for part in re.split(r",\s*(?:or |and )?| or | and |/", str(item).lower()):
            span = _RANGE.fullmatch(part := part.strip().removesuffix("players").strip())
            low, high = sorted(map(int, span.groups())) if span else (1, 0)
            found += range(low, high + 1) or [part]
    return found
