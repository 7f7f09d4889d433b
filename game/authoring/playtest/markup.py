"""Builds HTML in which any text that did not come from `tag` is escaped."""

from collections.abc import Iterable
from html import escape

from game.words import printable


class Markup(str):
    """HTML that is safe as it stands."""


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """An underscore in an attribute's name is a hyphen, or nothing at its end."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_text(value)}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{name}{written}>{''.join(map(_text, children))}</{name}>")


def table(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> Markup:
    head = tag("tr", *(tag("th", text, scope="col") for text in heads))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("thead", head), tag("tbody", *body))


def _text(value: object) -> str:
    if isinstance(value, Markup):
        return value
    return escape(printable(str(round(value, 1) if isinstance(value, float) else value)))
