from dataclasses import dataclass

from game.api import Event, Footprint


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

    def footprint(self) -> Footprint:
        return Footprint(self.node, self.seat, {self.node: [self.end]})


@dataclass(frozen=True)
class CarBlocked(Event):
    mishap = "crash"
    node: str
    """The obstacle."""
    seat: int
    start: int
    square: int

    def footprint(self) -> Footprint:
        return Footprint(seat=self.seat, at=self.square, token=self.node)


@dataclass(frozen=True)
class CarBumped(Event):
    mishap = "crash"
    node: str
    seat: int
    by: int
    start: int
    end: int

    def footprint(self) -> Footprint:
        return Footprint(self.node, self.seat, {self.node: [self.end]})


@dataclass(frozen=True)
class HandsReturned(Event):
    pass


EVENTS = (
    ObstaclePlaced, CardChosen, CardsRevealed, CarMoved, CarBlocked, CarBumped, HandsReturned,
)  # fmt: skip
