"""What is about to happen, for a script to cancel or alter."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from game.api import Before
from game.api.crash_cup.names import CarColour

Cause = Literal["crash", "ram", "chip", "script"]


@dataclass
class BeforeFlick(Before):
    """The wobble is yet to be added. If it is cancelled, the flick has no power."""

    alterable = ("angle", "power")
    seat: int
    car: CarColour
    angle: Annotated[float, Field(allow_inf_nan=False)]
    power: Annotated[float, Field(ge=0, le=1)]


@dataclass
class BeforeDamage(Before):
    """In a race. If it is cancelled, a car that crashed is put back unharmed."""

    seat: int
    car: CarColour
    cause: Cause
    disqualifies: bool
    """Whether the car would have to start its lap again."""


@dataclass
class BeforeScore(Before):
    """A flick in an arena has succeeded. If it is cancelled, it is worth no points."""

    alterable = ("points",)
    seat: int
    car: CarColour
    points: Annotated[int, Field(ge=0, le=100)]
