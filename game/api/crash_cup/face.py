"""What a script can read of a match of Crash Cup, and do to it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.api import Outcome, Point
from game.api.crash_cup.names import CarColour
from game.api.table import LiveBody


@dataclass(frozen=True)
class Car:
    colour: CarColour
    at: Point
    """Its middle."""
    angle: float
    seat: int | None
    """Who drives it. In an arena, nobody does."""


@dataclass(frozen=True)
class Driver:
    """A seat. What its game does not have stays at its default."""

    seat: int
    score: int = 0
    at_risk: int = 0
    car: CarColour | None = None
    laps: int = 0
    passed: int = 0
    """The lines crossed in this lap. The start line is the first."""
    defective: bool = False
    misses_turn: bool = False
    chips: tuple[str, ...] = ()


class Race(ABC):
    """Any of the three games. A verb that the rules refuse changes nothing, and says why."""

    @property
    @abstractmethod
    def seat(self) -> int:
        """Whose turn it is."""

    @property
    @abstractmethod
    def cars(self) -> Mapping[str, Car]:
        """By colour, those that are on the table."""

    @property
    @abstractmethod
    def drivers(self) -> Sequence[Driver]:
        """By seat."""

    def car_of(self, seat: int) -> Car | None:
        """None in an arena, and while the car is off the track."""
        return self.cars.get(self.drivers[seat].car or "")

    @abstractmethod
    def body(self, name: str) -> LiveBody:
        """Of a car or a token: to push in mid-flick, or to switch off and on at any time."""

    @abstractmethod
    def move(self, car: str, to: Point) -> Outcome:
        """Lift a car straight to a free spot, over no wall. It takes the gates on its way."""

    @abstractmethod
    def swap(self, car: str, other: str) -> Outcome:
        """Two cars trade places. In a race they must be on one lap, and trade their gates too."""

    @abstractmethod
    def remove_token(self, name: str) -> Outcome:
        """Take a token off the table, with its children."""

    @abstractmethod
    def add_points(self, seat: int, points: int) -> Outcome:
        """In an arena: change the banked score. It can win the game, but not go below 0."""

    @abstractmethod
    def damage(self, seat: int) -> Outcome:
        """In a race: make the car defective, or disqualify it if it already is."""

    @abstractmethod
    def repair(self, seat: int) -> Outcome:
        """In a race: make the car intact."""

    @abstractmethod
    def skip_turn(self, seat: int) -> Outcome:
        """In a race: the car is stuck in oil, and misses its next turn."""

    @abstractmethod
    def give_chip(self, seat: int, chip: str) -> Outcome:
        """In a race: the seat draws this chip from the pile."""

    @abstractmethod
    def set_flicks(self, count: int) -> Outcome:
        """In a race: the turn under way has this many flicks left, from 1 to 10. Once a turn."""

    @abstractmethod
    def ram(self) -> Outcome:
        """In a race: each car that the coming flick's car hits is disqualified."""
