"""What a model lets an author set, read from its JSON Schema, so that no ruleset is named here."""

import math
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

from game.engine.layouts import Layout
from game.formats.model import Model

Kind = Literal["switch", "choice", "number", "text", "pair", "position", "record", "other"]
Schema = dict[str, Any]
# A model may hold others of its own kind. The editor looks no deeper than a record's parts.
DEEPEST = 2


@dataclass(frozen=True)
class Field:
    key: str
    title: str
    kind: Kind
    about: str = ""
    many: bool = False
    """It holds a list of its kind."""
    required: bool = False
    default: Any = None
    choices: dict[str, Any] = field(default_factory=dict)
    """By label."""
    least: float = -math.inf
    most: float = math.inf
    whole: bool = False
    is_colour: bool = False
    step: float | None = None
    """What its + and − buttons change a number by, if not what its range suggests."""
    parts: dict[str, "Field"] = field(default_factory=dict)

    @property
    def anchors(self) -> tuple[str, ...]:
        """The parts that put a record on the board: `from` and `to`, or `at`."""
        places = {key for key, part in self.parts.items() if part.kind == "position"}
        return next((keys for keys in (("from", "to"), ("at",)) if places.issuperset(keys)), ())

    @property
    def on_board(self) -> bool:
        return self.kind == "position" or bool(self.anchors)

    @property
    def is_line(self) -> bool:
        return len(self.anchors) == 2

    @property
    def is_edge(self) -> bool:
        return self.anchors == ("at",) and "side" in self.parts and self.parts["side"].required

    @property
    def is_token(self) -> bool:
        return self.key == "tokens"

    @property
    def is_scenery(self) -> bool:
        return self.key == "scenery"

    @property
    def noun(self) -> str:
        """What one of them is called."""
        return self.title.removesuffix("s") if self.many else self.title

    def first_value(self) -> Any:
        """Something valid to start from, or None if only the author can say."""
        if self.many or self.kind not in ("number", "choice", "switch"):
            return None
        return next(iter(self.choices.values()), min(max(self.least, 1), self.most))


@cache
def fields_of(model: type[Model], layout: type[Layout[Any]]) -> dict[str, Field]:
    schema = model.model_json_schema()
    position = layout.position_model.model_json_schema()["properties"]["at"]
    return _Reader(schema.get("$defs", {}), position.get("prefixItems")).parts(schema, 1)


@dataclass(frozen=True)
class _Reader:
    definitions: Schema
    position: list[Schema] | None
    """The two numbers of the layout's positions, if they are pairs."""

    def parts(self, schema: Schema, depth: int) -> dict[str, Field]:
        schema = self._resolved(schema)
        return {
            key: replace(self._field(key, part, depth), required=key in schema.get("required", ()))
            for key, part in schema.get("properties", {}).items()
        }

    def _resolved(self, schema: Schema) -> Schema:
        options = [one for one in schema.get("anyOf", ()) if one.get("type") != "null"]
        schema = {**options[0], **schema} if len(options) == 1 else schema
        return {**self.definitions.get(schema.get("$ref", "").split("/")[-1], {}), **schema}

    def _field(self, key: str, written: Schema, depth: int) -> Field:
        title = written.get("title", "")
        if title.lower() in ("", key.replace("_", " ")):
            title = key.replace("_", " ").capitalize()
        outer = self._resolved(written)
        many = outer.get("type") == "array" and "prefixItems" not in outer
        schema = self._resolved(outer.get("items", {})) if many else outer
        kind = self._kind(key, schema)
        words = {str(choice): choice for choice in schema.get("enum", ())}
        switch = {"Off": False, "On": True} if kind == "switch" else {}
        return Field(
            key=key,
            title=title,
            kind=kind,
            about=" ".join(outer.get("description", "").replace("`", "").split()),
            many=many,
            default=outer.get("default"),
            choices=schema.get("choices") or words or switch,
            least=schema.get("minimum", schema.get("exclusiveMinimum", -math.inf) + 1e-3),
            most=schema.get("maximum", schema.get("exclusiveMaximum", math.inf) - 1e-3),
            is_colour="colour" in schema,
            whole=schema.get("type") == "integer",
            parts=self.parts(schema, depth + 1) if kind == "record" and depth < DEEPEST else {},
        )

    def _kind(self, key: str, schema: Schema) -> Kind:
        pair = schema.get("prefixItems")
        if key == "at" or (pair and pair == self.position):
            return "position"
        if key in ("from", "to") and self.position is None and schema.get("type") == "integer":
            return "position"
        if schema.get("type") == "boolean":
            return "switch"
        if "choices" in schema or "enum" in schema:
            return "choice"
        if "properties" in schema:
            return "record"
        kinds: dict[str, Kind] = {"integer": "number", "number": "number", "string": "text"}
        return "pair" if pair and len(pair) == 2 else kinds.get(str(schema.get("type")), "other")
