"""What happened, in the past tense."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from game.engine.copying import fields_as_json
from game.engine.scene.nodes import Position
from game.formats.kinds.tokens import TokenType

_collectors: list[list[type["Event"]]] = []


class Footprint(NamedTuple):
    """What a playtest learns from an event."""

    car: str | None = None
    """The node of the car that it happened to. Without it, the `seat`'s car is meant."""
    seat: int | None = None
    paths: Mapping[str, Sequence[Position]] = {}
    """By node: the positions that it went through."""
    at: Position = None
    """Where a mishap happened, if not where the car stands."""
    token: str | None = None
    """The node of a token that played a part."""


class Signal:
    """What a script can hear: an `Event`, or a `Before`."""

    type: ClassVar[str] = "event"

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    @classmethod
    def emitted_by(cls, token: TokenType) -> bool:
        """Whether its `node` can be a token of this type. `check` asks."""
        return True


class NotFromTokens(Signal):
    """Its `node` is a car, a line, or a token that has left the board and so hears nothing more."""

    @classmethod
    def emitted_by(cls, token: TokenType) -> bool:
        return False


@dataclass(frozen=True)
class Event(Signal):
    """Subclass as a frozen dataclass. `CarBumped` has the type `car_bumped`.

    A field called `node` names the node that emits the event as its signal.
    """

    reveals: ClassVar[bool] = False
    """Whether undo stops here, because it shows a flick's result or something hidden."""
    mishap: ClassVar[Literal["crash", "damage"] | None] = None
    """What a playtest counts it as."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if _collectors:
            _collectors[-1].append(cls)

    def footprint(self) -> Footprint:
        """Asked only of the events that a ruleset lists. Others are read by their fields' names."""
        return Footprint()

    def told_to(self, seat: int | None) -> "Event | None":
        """As much of it as a seat, or with None a spectator, may know."""
        return self

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, **fields_as_json(self)}


@dataclass(frozen=True)
class MatchWon(Event):
    winners: tuple[int, ...]


@dataclass(frozen=True)
class NodeMoved(Event):
    """A script moved something. `start` is None if it was off the board."""

    node: str
    start: Position
    end: Position

    def footprint(self) -> Footprint:
        return Footprint(self.node, paths={self.node: [self.end]}, token=self.node)


@dataclass(frozen=True)
class LineCrossed(NotFromTokens, Event):
    """A car took a gate, or crossed the start or the finish, that has a name or a script."""

    node: str
    car: str
    seat: int


@dataclass(frozen=True)
class Announced(Event):
    """A script has something to tell the players, perhaps about a place on the board."""

    text: str
    at: Position = None


@dataclass(frozen=True)
class QuestionAsked(Event):
    seat: int
    text: str


@dataclass(frozen=True)
class QuestionAnswered(Event):
    """`label` is what the answer's button said."""

    seat: int
    answer: str
    label: str


ENGINE_EVENTS: Sequence[type[Event]] = (
    MatchWon, NodeMoved, LineCrossed, Announced, QuestionAsked, QuestionAnswered,
)  # fmt: skip


@contextmanager
def collecting_events(into: list[type[Event]]) -> Iterator[None]:
    """Note the events that are defined meanwhile, since a mod need not list its own."""
    _collectors.append(into)
    try:
        yield
    finally:
        _collectors.pop()
