"""All that changes in a race."""

from dataclasses import dataclass, field
from functools import cache

from game.api import State

MISSES = "misses"
"""In a car's `props`: the turns that it has yet to miss."""


@dataclass
class Driving:
    """A round whose cards are face up. It is kept while someone chooses in the middle of it."""

    cards: list[int]
    waiting: list[int]
    """The seats whose number has yet to come up."""
    lined_up: list[int] = field(default_factory=list)
    """Those whose number is up, in the order in which they drive."""
    distance: int | None = None
    """How far the first of them drives, once that is settled."""


@dataclass(kw_only=True)
class GrandPrixState(State):
    hands: list[list[int]]
    """A chosen card stays in its hand until the reveal."""
    chosen: list[int | None]
    unplaced: list[str]
    placer: int = 0
    first: int = 0
    """The seat that goes first among equals on the start. A cup or a rematch moves it on."""
    driving: Driving | None = None


@cache
def car_of(seat: int) -> str:
    return f"car-{seat}"
