"""Token types, which are templates, and the placements that make instances of them."""

from typing import Annotated, Any, Literal

from pydantic import Field

from game.formats.model import Colour, ContentFile, Degrees, Id, Length, Model, Name, Size, Value

Symbol = Literal["circle", "square", "triangle", "diamond", "star", "heart", "cross", "moon"]
Side = Literal["e", "se", "sw", "w", "nw", "ne"]
Untyped = dict[str, Any]


class Look(Model):
    """How something is drawn. With no image it is a coloured counter."""

    image: Id | None = None
    """An SVG or PNG under `art/`, less its extension. It faces right at angle 0."""
    colour: Colour = "#c9a063"
    """Stands in for `currentColor` in an SVG."""
    symbol: Symbol | None = None
    """A badge in the middle, so that colour is never the only clue."""
    label: Annotated[str, Field(max_length=4)] = ""
    """A few characters in the middle."""
    size: Size | None = None
    """Length and width in millimetres. By default it fits the body, or the layout's space."""
    layer: Annotated[int, Field(ge=-100, le=100)] = 0
    """Higher layers are drawn on top. Cars are at 10."""


class Body(Model):
    """A physical shape on a table."""

    shape: Literal["disc", "box"] = "disc"
    diameter: Length = 30
    """Of a disc, in millimetres."""
    size: Size = (70, 20)
    """Of a box: its length along its angle, and its width."""
    mass: Annotated[float, Field(ge=0, le=1000)] = 0
    """0 fixes it to the table. A car weighs 1."""
    bounce: Annotated[float, Field(ge=0, le=2)] = 0.8
    """The share of speed kept in a bounce. Above 1 it kicks."""
    friction: Annotated[float, Field(ge=0.05, le=50)] = 1
    """How hard it brakes, as a multiple of the table's grip. A sensor brakes what is on it."""
    sensor: bool = False
    """Things pass over it instead of hitting it."""


class TokenType(Model):
    """A template: a look, perhaps a body, and the traits that rules ask for."""

    name: Name | None = None
    description: str = ""
    """What it does, for a player who points at it."""
    look: Look = Field(default_factory=Look)
    body: Body | None = None
    traits: dict[str, Value] = Field(default_factory=dict)
    """Each game has its own traits, such as `blocks: true`."""
    placeable: bool = True
    """Whether the editor's palette offers it."""
    script: str | None = None
    """A Python file, by its path from this file's folder or from the mod's."""
    properties: dict[str, Value] = Field(default_factory=dict)
    """Values for the script's properties."""


class TokensFile(ContentFile):
    kind: Literal["tokens"] = "tokens"
    game: Id
    """The game whose tracks may use these types."""
    types: dict[Id, Untyped]
    """Token types by id. `extends: ID` starts one from another."""


class Placement(Model):
    """One token on the board. It may override parts of its type."""

    type: Id
    at: Any
    """A square, a point or a hex, as the layout has it."""
    angle: Degrees = 0
    """On a table: degrees counter-clockwise from +x."""
    side: Side | None = None
    """On hexes: where the second hex of a two-hex token lies."""
    name: Name | None = None
    """Its node's name in the scene."""
    look: Untyped = Field(default_factory=dict)
    body: Untyped = Field(default_factory=dict)
    traits: Untyped = Field(default_factory=dict)
    script: str | None = None
    """A Python file, by its path from this file's folder or from the mod's."""
    properties: Untyped = Field(default_factory=dict)
    """Values for the script's properties."""
