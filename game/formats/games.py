"""A game's own file: its racers, its rule numbers and its help text."""

from typing import Literal

from pydantic import Field

from game.formats.looks import Look, Symbol
from game.formats.model import Colour, ContentFile, Id, Model, Name
from game.formats.tokens import Untyped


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
