"""How a token is drawn."""

from typing import Annotated, Literal

from pydantic import Field

from game.formats.model import Colour, Id, Model, Size

Symbol = Literal["circle", "square", "triangle", "diamond", "star", "heart", "cross", "moon"]


class Look(Model):
    """How something is drawn. With no image it is a coloured counter."""

    image: Id | None = None
    """A picture's id under `art/`, or `./` and its path from this file. It faces right."""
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
