"""What a script can cancel or alter. Every script hears these, whatever it is attached to."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.api import Before
from game.api.joyride.events import Cause

Amount = Annotated[int, Field(ge=0, le=99)]


@dataclass
class BeforeMove(Before):
    """A car is about to steer and drive its locked or its rolled dice. Cancelled, it stays put."""

    alterable = ("distance",)
    seat: int
    distance: Amount
    locked: bool


@dataclass
class BeforeDamage(Before):
    """A shielded car takes none, so this is not heard for it."""

    alterable = ("amount",)
    seat: int
    amount: Amount
    cause: Cause
