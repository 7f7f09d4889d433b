"""Stores the sentences in events as keys and values, so that any language can read them."""

import re
from dataclasses import replace
from typing import Any

from game.engine.rules.events import Event
from game.words import Sentence, Verbatim, listed, tr, tr_count

# A save comes from anywhere, so its sentences get no field that reaches into a value or pads it.
_PLAIN = re.compile(r"(?:[^{}]|\{\{|\}\}|\{\w+(?::[+,]?(?:\.\d)?[dfg%]?)?\})*")
LONGEST = 2_000


def sentences_in(event: object) -> dict[str, Any]:
    """By the name of each field that holds one."""
    values = getattr(event, "__dict__", None) or {}
    if Sentence not in map(type, values.values()):
        return {}
    return {key: _written(value) for key, value in values.items() if isinstance(value, Sentence)}


def with_sentences(event: Event, sentences: dict[str, Any]) -> Event:
    """The event in the language that is spoken now. What cannot be said again stays English."""
    try:
        return replace(event, **{key: _read(value) for key, value in sentences.items()})
    except (LookupError, TypeError, ValueError, AttributeError):
        return event


def _written(value: object) -> Any:
    if isinstance(value, Sentence):
        if value.items is not None:
            return {"key": value.key, "items": [_written(item) for item in value.items]}
        values = {key: _written(each) for key, each in value.values.items()}
        return {"key": value.key, "values": values, **({"one": value.one} if value.one else {})}
    if isinstance(value, Verbatim):
        return {"verbatim": str(value)}
    return value if value is None or isinstance(value, str | int | float) else str(value)


def _read(written: Any) -> Any:
    if not isinstance(written, dict):
        return written
    if "verbatim" in written:
        return Verbatim(written["verbatim"])
    if "items" in written:
        return listed(map(_read, written["items"]), str(written["key"]))
    key, one = str(written["key"]), str(written.get("one", ""))
    values = {name: _read(value) for name, value in written["values"].items()}
    longest = max((len(str(value)) for value in values.values()), default=0)
    if values and (max(longest, len(key + one)) > LONGEST or not _PLAIN.fullmatch(key + one)):
        raise ValueError("it is no plain sentence")
    return tr_count(one, key, values.pop("count"), **values) if one else tr(key, **values)
