"""All that changes in a race. Where things stand is in the scene."""

from dataclasses import dataclass, field
from functools import cache

from game.api import State
from game.api.joyride.actions import Slot
from game.rulesets.joyride.model.steps import Step

REVERSE = 0
CAR = "car"
"""The type of a car's node."""


@cache
def car_node(seat: int) -> str:
    """The name of a car's node, which is `at` its back with its front on `side`."""
    return f"car-{seat}"


@dataclass(slots=True)
class Car:
    gear: int
    dice: list[int] = field(default_factory=list)
    """Lowest first."""
    items: list[str] = field(default_factory=list)
    lost: list[Slot] = field(default_factory=list)
    """The slots that damage has taken, oldest first."""
    damage: int = 0
    """Not yet assigned."""
    spent: list[str] = field(default_factory=list)
    checkpoints: int = 0
    """Taken in this lap, and so the index of its next gate."""
    laps: int = 0
    shielded: bool = False
    """Until its next turn starts."""
    turns_to_skip: int = 0


@dataclass(slots=True)
class Turn:
    seat: int
    locked: list[int] = field(default_factory=list)
    free_shift: int = 1
    """How many gears it may shift either way without damage."""
    hop: bool = False
    """Whether its next move is a flight."""


@dataclass(kw_only=True)
class JoyrideState(State):
    cars: list[Car]
    initiative: list[int]
    control: int
    """The seat with the beast's control token."""
    supply: list[str]
    """Face down. The last is drawn first."""
    used: list[str]
    lava_tiles: int
    """Left to place."""
    turn: Turn | None = None
    """None on the grid, and in the beast's turn."""
    first_home: int | None = None
    pending: list[Step] = field(default_factory=list)
    """A stack: the last is next."""
    after_move: list[Step] = field(default_factory=list)
    """What waits, in order, for every car to come to rest."""
    slid: list[tuple[int, str]] = field(default_factory=list)
    """Each seat and the slick that it slid on in this move. None slides twice on one."""
