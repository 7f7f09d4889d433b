"""A game's own file: its racers, its rule numbers and its help text."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.formats.kinds.looks import Look, Symbol
from game.formats.kinds.tokens import Untyped
from game.formats.model import Colour, ContentFile, Id, Model, Name, Value


class Racer(Model):
    """Someone to play as. A game may extend this, for abilities and the like."""

    name: Name
    description: str = ""
    colour: Colour
    symbol: Symbol
    car: Id | None = None
    """The image of the car, from above."""
    portrait: Id | None = None
    """The image of the driver."""

    def car_look(self) -> Look:
        return Look(image=self.car, colour=self.colour, symbol=self.symbol, layer=10)

    def talents(self) -> Sequence[tuple[str, str, str | None]]:
        """What sets it apart in play, for set-up to show: each a name, a sentence and a picture."""
        return ()


class Scripted(Model):
    """Something in a game's file that has a script."""

    script: str | None = None
    """A Python file, by its path from this file's folder or from the mod's."""
    properties: dict[str, Value] = Field(default_factory=dict)
    """Values for the script's properties."""


def _spelt_out(script: Any) -> Any:
    if isinstance(script, dict) and not script.get("script"):
        raise ValueError('"script" is missing; give the path of a Python file')
    return {"script": script} if isinstance(script, str) else script


GameScript = Annotated[Scripted, BeforeValidator(_spelt_out, json_schema_input_type=Scripted | str)]


class GameFile(ContentFile):
    kind: Literal["game"] = "game"
    name: Name
    description: str = ""
    order: int = 100
    """Games with lower numbers come first in the menu."""
    racers: dict[Id, Untyped] = Field(min_length=1)
    rules: Untyped = Field(default_factory=dict)
    """Every number that a house rule could change."""
    help: dict[Id, list[str]] = Field(default_factory=dict)
    """For each ruleset, its rules in a few short paragraphs."""
    scripts: list[GameScript] = Field(default_factory=list)
    """Python files that hear every signal, on all of the game's tracks."""
