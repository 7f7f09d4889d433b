"""A race as a script sees it: cars to read, and verbs that obey the rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.api import Outcome, Side
from game.api.hex import Hex
from game.api.joyride.actions import Slot


@dataclass(frozen=True)
class Car:
    """A car as it was when it was asked for. Its node's `at` is its `back`."""

    seat: int
    node: str
    racer: str
    """Its id in the game's `racers`."""
    back: Hex
    front: Hex
    facing: Side
    gear: int
    """0 is reverse."""
    dice: tuple[int, ...]
    items: tuple[str, ...]
    damage: int
    """Taken, but not yet assigned to a slot."""
    lost: tuple[Slot, ...]
    """The slots that damage has taken, oldest first."""
    spent: tuple[str, ...]
    """The abilities that it has used."""
    checkpoints: int
    """Taken in this lap."""
    laps: int
    turns_to_skip: int


class Race(ABC):
    """Each verb is true if it was done. If not, it changed nothing, and has a `reason`."""

    @property
    @abstractmethod
    def round(self) -> int:
        """From 1."""

    @property
    @abstractmethod
    def turn(self) -> int | None:
        """The seat whose turn it is. None on the grid, and between turns."""

    @property
    @abstractmethod
    def cars(self) -> list[Car]:
        """Those that have their place on the board, in the order of their seats."""

    @abstractmethod
    def car(self, seat: int) -> Car:
        """Raises `LookupError` for a car that has yet to take its place on the grid."""

    @abstractmethod
    def rivals(self, seat: int) -> list[Car]:
        """The `cars` that are not of this seat's team."""

    @abstractmethod
    def damage(self, seat: int, amount: int = 1) -> Outcome:
        """A shield stops it. Its owner assigns it as any other."""

    @abstractmethod
    def repair(self, seat: int) -> Outcome:
        """Give back the slot that was lost last."""

    @abstractmethod
    def move_on(self, seat: int, hexes: int) -> Outcome:
        """Add to the move under way, or drive straight on, as soon as the script has returned.

        The car takes gates, meets tokens and crashes as in any move.
        """

    @abstractmethod
    def stop(self, seat: int) -> Outcome:
        """End its move, and what is left of its turn. It keeps its gear and its dice."""

    @abstractmethod
    def explode(self, at: Hex) -> Outcome:
        """As a mine does: it damages cars and tokens, and startles the beast."""

    @abstractmethod
    def give_item(self, seat: int, item: str | None = None) -> Outcome:
        """This item, or the next, out of the supply and into a free slot."""

    @abstractmethod
    def remove_token(self, name: str) -> Outcome:
        """If it was an item, that goes to the bottom of the supply."""

    @abstractmethod
    def skip_turn(self, seat: int) -> Outcome:
        """The seat misses its next turn. Each call is one more."""

    @abstractmethod
    def swap(self, seat: int, other: int) -> Outcome:
        """Each takes the other's place and heading, and its next checkpoint if that is there."""
