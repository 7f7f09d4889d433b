"""Puts pydantic's errors in an author's words."""

import re
from typing import Any

from pydantic_core import ErrorDetails

from game.words import suggestion

_EXPECTED = {
    "int": "a whole number, such as 3",
    "float": "a number, such as 2.5",
    "finite": "an ordinary number, such as 2.5",
    "bool": "true or false",
    "string": "text",
    "list": "a list, such as [a, b]",
    "tuple": "a list, such as [a, b]",
    "dict": 'keys and values, as in "key: value"',
    "model": 'keys and values, as in "key: value"',
}
_BOUNDS = {
    "greater_than": ("gt", "more than"),
    "greater_than_equal": ("ge", "at least"),
    "less_than": ("lt", "less than"),
    "less_than_equal": ("le", "at most"),
}
_DECIMAL_COMMA = "write decimals with a point, not a comma, and no thousands separator"


def choices_of(error: ErrorDetails) -> list[str]:
    if error["type"] not in ("literal_error", "enum"):
        return []
    return re.findall(r"'([^']*)'", error["ctx"]["expected"])


def explain_unknown_key(key: str, value: Any, keys: list[str]) -> str:
    if value is None and key.isdigit():
        return f'the comma before "{key}" starts a new key; {_DECIMAL_COMMA}'
    if ":" in key:
        return f'unknown key "{key}"; put a space after the colon'
    return f'unknown key "{key}"; {suggestion(key, keys)}'


def explain(error: ErrorDetails, path: tuple[str | int, ...]) -> str:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    name = next((f'"{step}"' for step in reversed(path) if isinstance(step, str)), "this")
    if kind == "missing":
        key = error["loc"][-1]
        if isinstance(key, int):
            return f"{name} has too few items; add item {key + 1}"
        return f'"{key}" is missing; add "{key}:" with a value'
    if kind == "value_error":
        return str(context["error"])
    if choices := choices_of(error):
        return f"{name} cannot be {_shown(value)}; {suggestion(str(value), choices)}"
    if kind in _BOUNDS:
        bound, words = _BOUNDS[kind]
        return f"{name} cannot be {value}; the limit is {words} {context[bound]:g}"
    if kind.endswith("too_long"):
        return f"{name} is too long; the limit is {context['max_length']:,}"
    if kind.endswith("too_short"):
        return f"{name} is too short; it needs a length of at least {context['min_length']}"
    expected = _EXPECTED.get(kind.split("_")[0])
    if kind.endswith("_parsing") and re.fullmatch(r"[-+]?\d+(,\d+)+", str(value)):
        return f"{name} cannot be {_shown(value)}; {_DECIMAL_COMMA}"
    return f"{name} cannot be {_shown(value)}; " + (f"use {expected}" if expected else error["msg"])


def _shown(value: Any) -> str:
    if value is None:
        return "empty"
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    text = str(value)
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'
