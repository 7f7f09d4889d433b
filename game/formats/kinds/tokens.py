"""Token types, which are templates, and the placements that make instances of them."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.formats.kinds.bodies import Body
from game.formats.kinds.looks import Look
from game.formats.model import ContentFile, Degrees, Id, Model, Name, Value

Side = Literal["e", "se", "sw", "w", "nw", "ne"]
Untyped = dict[str, Any]
# A square's number, a point or a hex, as the layout has it; None off the board.
Position = Annotated[Any, BeforeValidator(lambda at: tuple(at) if isinstance(at, list) else at)]


class Child(Model):
    """A part of a prefab, with its overrides applied. Its pose is in its parent's frame."""

    name: str
    type: str
    at: Position
    angle: float = 0
    side: Side | None = None
    template: "TokenType"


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
    children: tuple[Child, ...] = ()
    """Placements in its own frame, which come and move with it. They make it a prefab."""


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
    children: Any = None
    """Changes to a prefab's children, by name. `false` leaves one out; a new name adds one."""
