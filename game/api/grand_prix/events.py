from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.api import Before, Event, Footprint, TokenType
from game.engine.rules.events import NotFromTokens


@dataclass
class BeforeMove(NotFromTokens, Before):
    """A car is about to drive for its card. If that is cancelled, the card is still spent."""

    alterable = ("distance",)
    node: str
    seat: int
    start: int
    distance: Annotated[int, Field(ge=0, le=99)]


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
class CarMoved(NotFromTokens, Event):
    """It drove for its card. A car that stood there has yet to be bumped."""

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

    @classmethod
    def emitted_by(cls, token: TokenType) -> bool:
        return bool(token.traits.get("blocks"))

    def footprint(self) -> Footprint:
        return Footprint(seat=self.seat, at=self.square, token=self.node)


@dataclass(frozen=True)
class CarBumped(NotFromTokens, Event):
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


@dataclass(frozen=True)
class WayTaken(NotFromTokens, Event):
    """A car is about to drive past a fork."""

    node: str
    seat: int
    squares: tuple[int, ...]
    """From where it stands to where it would end."""


@dataclass(frozen=True)
class CarSent(NotFromTokens, Event):
    """It was moved, and not for a card."""

    node: str
    seat: int
    start: int
    end: int
    token: str | None
    """The node of the ladder, slide or event square. None if a script did it."""

    def footprint(self) -> Footprint:
        return Footprint(self.node, self.seat, {self.node: [self.end]}, token=self.token)


@dataclass(frozen=True)
class CarHeld(NotFromTokens, Event):
    """It will miss this many more turns."""

    node: str
    seat: int
    turns: int
    token: str | None
    """The node of the square that holds it. None if a script does."""

    def footprint(self) -> Footprint:
        return Footprint(self.node, self.seat, token=self.token)


@dataclass(frozen=True)
class CarWaited(NotFromTokens, Event):
    """It missed a turn."""

    node: str
    seat: int


@dataclass(frozen=True)
class EventDrawn(Event):
    node: str
    """The event square."""
    seat: int
    text: str

    def footprint(self) -> Footprint:
        return Footprint(seat=self.seat, token=self.node)


@dataclass(frozen=True)
class TokenPlaced(Event):
    """By a script."""

    node: str
    token: str
    """Its type."""
    square: int


@dataclass(frozen=True)
class TokenRemoved(Event):
    """By a script."""

    node: str
    token: str
    """Its type."""
    square: int | None


EVENTS = (
    ObstaclePlaced, CardChosen, CardsRevealed, CarMoved, CarBlocked, CarBumped, HandsReturned,
    WayTaken, CarSent, CarHeld, CarWaited, EventDrawn, TokenPlaced, TokenRemoved,
)  # fmt: skip
