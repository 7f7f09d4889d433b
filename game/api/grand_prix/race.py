"""What a script or a bot can read of a race, and do to it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, cast

from game.api import Match, Outcome, Script


@dataclass(frozen=True)
class Car:
    """A seat's car and cards, as they were when it was asked for."""

    seat: int
    node: str
    square: int
    progress: float
    """Its square, or on a fork, the number of the place beside it on the main road."""
    hand: tuple[int, ...]
    """A chosen card stays in it until the cards are turned over."""
    misses: int
    """The turns that it has yet to miss."""


class Race(ABC):
    """A car that a verb moves lands as if it had driven: it bumps, climbs, slides and so on."""

    @property
    @abstractmethod
    def cars(self) -> Sequence[Car]:
        """By seat."""

    @property
    @abstractmethod
    def obstacles(self) -> dict[int, str]:
        """Each obstacle's node, by square."""

    @property
    @abstractmethod
    def last_square(self) -> int:
        """The finish line lies after it."""

    @abstractmethod
    def ends(self, seat: int, distance: int) -> list[int]:
        """Where a drive would end, blocked or not: a square for each way, straight on first."""

    @abstractmethod
    def move_on(self, seat: int, distance: int) -> Outcome:
        """Straight on, or below 0 back, as far as the road goes. An obstacle there refuses it."""

    @abstractmethod
    def move_to(self, seat: int, square: int) -> Outcome: ...

    @abstractmethod
    def swap(self, seat: int, other: int) -> Outcome:
        """Two cars change places. Their squares do nothing to them."""

    @abstractmethod
    def skip_turn(self, seat: int, turns: int = 1) -> Outcome:
        """Its next cards are played, and spent, but it does not drive."""

    @abstractmethod
    def place_token(self, token_type: str, square: int) -> Outcome:
        """An obstacle needs a square with no car, and its distance from the others."""

    @abstractmethod
    def remove_token(self, node: str) -> Outcome: ...


def race_of(match: Match[Any]) -> Race:
    """For a bot, which is given its view of the match."""
    return cast(Race, match.face())


class GrandPrixScript(Script):
    _game: ClassVar[str] = "grand-prix"

    @property
    def race(self) -> Race:
        return race_of(self.match)
