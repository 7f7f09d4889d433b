"""The physical shape of a token on a table."""

from typing import Annotated, Literal

from pydantic import Field

from game.formats.model import Length, Model, Size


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
