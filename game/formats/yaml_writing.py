"""Spells plain values as YAML, the way the shipped files do."""

import json
import re
from typing import Any

_BARE = re.compile(r"[^\W\d_][\w ./'()!-]*(?<! )")
# Words that some YAML readers take for a boolean or for nothing.
_RESERVED = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}
_UNPRINTABLE = re.compile("[\x7f-\xa0\u2028\u2029\u202f\u2212\ufeff]")


def in_flow(value: Any) -> str:
    """On one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{in_flow(k)}: {in_flow(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(in_flow, value)) + "]"
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(value)
    if isinstance(value, str) and _BARE.fullmatch(value) and value.lower() not in _RESERVED:
        return value
    return quoted(value)


def quoted(value: Any) -> str:
    spelt = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found.group()):04x}", spelt)


def after_key(value: Any, indent: int, newline: str) -> str:
    """What follows "key:" at this indent. Each item of a long thing gets a line to itself."""
    margin = newline + " " * (indent + 2)
    if isinstance(value, dict) and value and not _is_small(value):
        return "".join(
            f"{margin}{in_flow(key)}:{after_key(item, indent + 2, newline)}"
            for key, item in value.items()
        )
    if isinstance(value, list | tuple) and not _is_small(value):
        return "".join(f"{margin}- {in_flow(item)}" for item in value)
    if isinstance(value, str) and re.fullmatch(r"\S(.*\S)?\n((.*\S)?\n)*(?<!\n\n)", value):
        return " |" + "".join(margin + line for line in value.splitlines())
    return " " + in_flow(value)


def _is_small(value: Any) -> bool:
    if isinstance(value, dict):
        return len(value) > 1 and len(in_flow(value)) < 70 and all(map(_is_small, value.values()))
    if isinstance(value, list | tuple):
        return not any(isinstance(item, dict | list | tuple) for item in value)
    return "\n" not in str(value)
