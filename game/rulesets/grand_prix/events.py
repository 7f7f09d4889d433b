from dataclasses import dataclass

from game.api import Event


@dataclass(frozen=True)
class ObstaclePlaced(Event):
    node: str
    obstacle: str
    square: int
    seat: int | None
    """None when the game placed it."""


@dataclass(frozen=True)
class CardChosen(Event):
    seat: int


@dataclass(frozen=True)
class CardsRevealed(Event):
    reveals = True
    cards: tuple[int, ...]


@dataclass(frozen=True)
class CarMoved(Event):
    node: str
    seat: int
    start: int
    end: int


@dataclass(frozen=True)
class CarBlocked(Event):
    mishap = "crash"
    node: str
    """The obstacle."""
    seat: int
    start: int
    square: int


@dataclass(frozen=True)
class CarBumped(Event):
    mishap = "crash"
    node: str
    seat: int
    by: int
    start: int
    end: int


@dataclass(frozen=True)
class HandsReturned(Event):
    pass
