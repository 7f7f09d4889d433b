"""The base of every content model, and the value types that they share."""

import re
from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    model_validator,
)

from game.formats import limits, units
from game.formats.docstrings import field_docstring
from game.formats.problems import Place
from game.formats.spellings import plain
from game.formats.tree import Block, Mapping, inferred, place_in
from game.words import suggestion

FORMAT = 1
LONGEST_ID = 200
NAMED_COLOURS = {
    "red": "#e2483d",
    "blue": "#3a7bd5",
    "green": "#43a047",
    "yellow": "#f5c431",
    "purple": "#8e5bc7",
    "orange": "#f28c28",
    "pink": "#ef7fb0",
    "brown": "#8a5a36",
    "grey": "#9a9a96",
    "white": "#fffdf6",
    "black": "#2f2a28",
}


class _Origin:
    """Where a model was read from. That is no part of its value, so all origins are equal."""

    def __init__(self, tree: Mapping) -> None:
        self.tree = tree

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Origin)

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Model(BaseModel):
    """A frozen, typed part of a file that can say where each of its values was written."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        defer_build=True,
        serialize_by_alias=True,
    )
    _origin: _Origin = PrivateAttr(default=_Origin(Mapping()))

    @model_validator(mode="wrap")
    @classmethod
    def _remember_origin(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, Mapping):
            return handler(data)
        data.model = cls
        model = handler(data)
        model._origin = _Origin(data)
        return model

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: Any) -> Any:
        schema = handler(core)
        properties = handler.resolve_ref_schema(schema).get("properties", {})
        for name, field in cls.model_fields.items():
            if (key := field.alias or name) in properties and (text := field_docstring(cls, name)):
                properties[key].setdefault("description", text)
        return schema

    @classmethod
    def file_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    def place(self, *path: str | int) -> Place:
        """Where the value at `path` stands, as in `track.place("start", "from")`."""
        return place_in(self._origin.tree, path)

    def place_in_text(self, key: str, line: int, column: int) -> Place:
        """Where a character of a `|` block stands. `line` and `column` count from 0."""
        text = self._origin.tree.get(key)
        if not isinstance(text, Block):
            return self.place(key)
        return Place(text.first.file, text.first.line + line, text.first.column + column)

    def written(self, key: str) -> Mapping:
        """The mapping under `key` as the file has it, for a second model to read."""
        value = self._origin.tree.get(key)
        return value if isinstance(value, Mapping) else Mapping(self.place(key))


def folded(value: Any) -> Any:
    """Ids ignore letter case and stray spaces."""
    return value.strip().lower() if isinstance(value, str) else value


def _colour(text: str) -> str:
    text = NAMED_COLOURS.get(plain(text), folded(text))
    text = f"#{text}" if re.fullmatch(r"[0-9a-f]{6}", text) else text
    if re.fullmatch(r"#[0-9a-f]{3}", text):
        return "#" + "".join(digit * 2 for digit in text[1:])
    if re.fullmatch(r"#[0-9a-f]{6}([0-9a-f]{2})?", text):
        return text
    if not text.startswith(("#", "rgba")):
        from PIL import ImageColor  # the names of CSS, and rgb(…) and hsl(…)

        with suppress(ValueError):
            return "#" + bytes(ImageColor.getrgb(text.replace(" ", ""))).hex()
    hint = suggestion(text, NAMED_COLOURS)
    raise ValueError(f'"{text}" is not a colour such as "#ff8800"; {hint}')


def _known_format(version: int) -> int:
    if version > FORMAT:
        raise ValueError(f"format {version} needs a newer Hairpin; this one reads format {FORMAT}")
    return version


Id = Annotated[str, BeforeValidator(folded), Field(min_length=1, max_length=LONGEST_ID)]
Name = Annotated[str, AfterValidator(str.strip), Field(min_length=1, max_length=200)]
Colour = Annotated[str, AfterValidator(_colour), Field(json_schema_extra={"colour": True})]
Format = Annotated[int, Field(ge=1), AfterValidator(_known_format)]
Value = Annotated[Any, BeforeValidator(inferred)]
_MOST, _IN_MILLIMETRES = limits.TABLE_MILLIMETRES, BeforeValidator(units.millimetres)
Millimetres = Annotated[float, Field(ge=-_MOST, le=_MOST), _IN_MILLIMETRES]
Length = Annotated[float, Field(gt=0, le=_MOST), _IN_MILLIMETRES]
Angle = BeforeValidator(units.degrees)
Degrees = Annotated[float, Field(ge=-3600, le=3600), Angle]
Pair = BeforeValidator(units.pair)
Spot = Annotated[tuple[Millimetres, Millimetres], Pair]
Size = Annotated[tuple[Length, Length], Pair]
_TableSide = Annotated[Length, BeforeValidator(units.table_side)]
TableSize = Annotated[tuple[_TableSide, _TableSide], Pair]


class ContentFile(Model):
    format: Format = FORMAT
    """The version of the file format."""
