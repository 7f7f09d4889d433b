"""The schema of one model, in the part of JSON Schema that all drafts and editors agree on."""

import re
from collections.abc import Iterable
from copy import deepcopy
from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from game.authoring.schema.glossary import GLOSSARY
from game.formats.model import NAMED_COLOURS, Colour

Schema = dict[str, Any]
IMAGE = {"$ref": "#/$defs/image"}

_IMAGE_KEY = re.compile(r"(.*_)?images?|car|portrait")
_HEX_COLOUR = "#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})"


def schema_of(model: Any) -> Schema:
    """A copy to change freely, with each part written out where it is used."""
    return deepcopy(_generated(model))


def partial(schema: Schema) -> Schema:
    """For changes that are laid over something whole: no key is needed."""
    loose = {
        key: value for key, value in schema.items() if key not in ("required", "minProperties")
    }
    if "properties" in schema:
        loose["properties"] = {key: partial(part) for key, part in schema["properties"].items()}
    if isinstance(schema.get("additionalProperties"), dict):
        loose["additionalProperties"] = partial(schema["additionalProperties"])
    if "anyOf" in schema:
        loose["anyOf"] = [partial(choice) for choice in schema["anyOf"]]
    return loose


def fill(schema: Schema, **parts: Schema) -> Schema:
    """Say more about some of a model's keys. They keep their descriptions."""
    for key, part in parts.items():
        if known := schema["properties"].get(key):
            kept = {word: known[word] for word in ("type", "description") if word in known}
            schema["properties"][key] = {**known, **part, **kept}
    return schema


def offering(choices: Iterable[str]) -> Schema:
    """Ids to complete from. Others pass too, since content can be added at any time."""
    return {"examples": sorted(choices)}


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_after_schema(self, schema: Any) -> Schema:
        if schema["function"]["function"] is not get_args(Colour)[1].func:
            return super().function_after_schema(schema)
        return {
            "type": "string",
            "pattern": f"^({_HEX_COLOUR}|[A-Za-z ]+|[0-9a-fA-F]{{6}}|(rgb|hsl)\\(.*\\))$",
            "examples": [*NAMED_COLOURS, "#ff8800"],
        }


@cache
def _generated(model: Any) -> Schema:
    schema = TypeAdapter(model).json_schema(schema_generator=_Generator)
    return _tidied(schema, schema.pop("$defs", {}))


def _tidied(schema: Schema, parts: dict[str, Schema]) -> Schema:
    schema = dict(schema)
    if reference := schema.pop("$ref", None):
        # A model that holds itself is described once, and is left open below that.
        name = reference.rpartition("/")[2]
        inner = _tidied(parts.get(name, {}), {k: v for k, v in parts.items() if k != name})
        return {**inner, **_tidied(schema, parts)}
    for word in ("title", "choices", "discriminator"):
        schema.pop(word, None)
    if schema.get("default", ...) is None:
        del schema["default"]
    if "description" in schema:
        schema["description"] = re.sub(r"(?<!\n)\n(?!\n)", " ", schema["description"])
    for word in ("items", "additionalProperties", "propertyNames"):
        if isinstance(schema.get(word), dict):
            schema[word] = _tidied(schema[word], parts)
    for word in ("anyOf", "oneOf", "prefixItems"):
        if word in schema:
            schema[word] = [_tidied(choice, parts) for choice in schema[word]]
    if items := schema.pop("prefixItems", None):  # the drafts write tuples differently
        alike = all(item == items[0] for item in items)
        schema["items"] = items[0] if alike else {"anyOf": items}
    if "properties" in schema:
        schema["properties"] = {
            key: _described(key, _tidied(part, parts), key in schema.get("required", ()))
            for key, part in schema["properties"].items()
        }
    if keys := schema.get("propertyNames", {}).get("enum"):  # editors complete only `properties`
        values = schema.get("additionalProperties")
        schema["properties"] = dict.fromkeys(keys, values if isinstance(values, dict) else {})
        schema["additionalProperties"] = False
    schema.pop("propertyNames", None)
    return _without_null_choice(schema)


def _without_null_choice(schema: Schema) -> Schema:
    choices = schema.get("anyOf", [])
    if len(choices) != 2 or choices[1] != {"type": "null"} or "const" in choices[0]:
        return schema
    only = dict(choices[0])
    if not isinstance(only.get("type"), str):
        return schema
    if "enum" in only:
        only["enum"] = [*only["enum"], None]
    outer = {key: value for key, value in schema.items() if key != "anyOf"}
    return {**only, **outer, "type": [only["type"], "null"]}


def _described(key: str, schema: Schema, required: bool) -> Schema:
    if "description" not in schema and key in GLOSSARY:
        schema["description"] = GLOSSARY[key]
    if not required and schema.get("type") in ("array", "object"):
        schema["type"] = [schema["type"], "null"]  # as when all below it is commented out
    named = schema.get("items", schema)
    if _IMAGE_KEY.fullmatch(key) and "string" in named.get("type", "") and "enum" not in named:
        named["allOf"] = [IMAGE]
    return schema
