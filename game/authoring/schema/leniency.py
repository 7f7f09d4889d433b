"""Widens a schema to the other spellings that the reader takes, such as `10cm` or `east`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from game.formats.spellings import AMERICAN, SYNONYMS, plain
from game.formats.units import COMPASS, DEGREES, MILLIMETRES, NUMBER

Schema = dict[str, Any]
_SCALARS = {"string", "number", "integer"}


def lenient(schema: Any, names: Mapping[str, str]) -> Any:
    """`names` holds, by id, the names that may stand for it."""
    if not isinstance(schema, dict):
        return schema
    wide = dict(schema)
    for word in ("items", "additionalProperties", "if", "then"):
        if word in wide:
            wide[word] = lenient(wide[word], names)
    for word in ("anyOf", "oneOf", "allOf"):
        if word in wide:
            wide[word] = [lenient(part, names) for part in wide[word]]
    if keys := wide.get("properties"):
        wide["properties"] = {key: lenient(part, names) for key, part in keys.items()}
        respelt = [key for key in keys if "_" in key or key in AMERICAN.values()]
        if respelt and wide.get("additionalProperties") is False:
            wide["patternProperties"] = {_any_spelling(respelt): {}}
    _widen_choices(wide, names)
    _widen_type(wide, schema.get("items", {}))
    return wide


def _widen_choices(schema: Schema, names: Mapping[str, str]) -> None:
    word = "const" if "const" in schema else "enum"
    choices = [schema[word]] if word == "const" else schema.get(word, [])
    if "anyOf" in schema or not (words := [c for c in choices if isinstance(c, str)]):
        return
    others = [other for w in words for other in (*SYNONYMS.get(w, ()), names.get(w, w))]
    spelt = {"type": "string", "pattern": _any_spelling([*words, *others])}
    schema["anyOf"] = [{word: schema.pop(word)}, spelt]


def _widen_type(schema: Schema, items: Schema) -> None:
    types = _types_of(schema)
    if "array" in types and ("enum" in items or _types_of(items) & _SCALARS):
        is_pair = schema.get("maxItems") == schema.get("minItems") == 2
        types |= {"string", "object"} if is_pair else {"string", "number"}
        if is_pair:
            schema["propertyNames"] = {"enum": ["x", "y"]}
        elif "enum" in items:  # of players, where a range may be an item
            schema["items"] = {"anyOf": [schema["items"], {"type": "string"}]}
    elif "string" in types:
        # YAML takes `name: 500` for a number, and the reader does not.
        types |= set() if "anyOf" in schema else {"number"}
    elif pattern := next((_AS_TEXT[kind] for kind in _AS_TEXT if kind in types), None):
        types.add("string")
        schema["pattern"] = pattern
    if "type" in schema and len(types) > len(_types_of(schema)):
        schema["type"] = sorted(types)


def _types_of(schema: Schema) -> set[str]:
    written = schema.get("type", ())
    return {written} if isinstance(written, str) else set(written)


def _any_spelling(words: Iterable[str]) -> str:
    return f"^\\s*({_alternatives(words)})\\s*$"


def _alternatives(words: Iterable[str]) -> str:
    """JSON Schema's patterns have no flag for letter case."""
    spellings = {plain(word) for word in words}
    spellings |= {re.sub(rf"\b{b}\b", a, w) for w in spellings for a, b in AMERICAN.items()}
    return "|".join("".join(map(_any_case, word)) for word in sorted(spellings))


def _any_case(letter: str) -> str:
    if letter == "-":
        return "[ _-]+"
    return f"[{letter}{letter.upper()}]" if letter != letter.upper() else re.escape(letter)


_UNITS = _alternatives([*MILLIMETRES, *DEGREES, "%"])
_POINTS = _alternatives([*COMPASS, *(f"{p[:5]}-{p[5:]}" for p in COMPASS if p[5:])])
_AS_TEXT = {
    "number": f"^({NUMBER}([ '’]\\d{{3}})?\\s*({_UNITS})?|{_POINTS})$",
    "integer": r"^[-+]?\d+$",
    "boolean": _any_spelling(["true", "false", "yes", "no", "on", "off", "y", "n"]),
}
