"""What happened, in the past tense."""

import re
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from pydantic_core import to_jsonable_python

from game.engine.scene import Position


@dataclass(frozen=True)
class Event:
    """Subclass as a frozen dataclass. `CarBumped` has the type `car_bumped`.

    A field called `node` names the node that emits the event as its signal.
    """

    type: ClassVar[str] = "event"
    reveals: ClassVar[bool] = False
    """Whether undo stops here, because it shows a flick's result or something hidden."""
    mishap: ClassVar[Literal["crash", "damage"] | None] = None
    """What a playtest counts it as."""

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, **to_jsonable_python(self)}


@dataclass(frozen=True)
class MatchWon(Event):
    winners: tuple[int, ...]


@dataclass(frozen=True)
class NodeMoved(Event):
    """A script moved something. `start` is None if it was off the board."""

    node: str
    start: Position
    end: Position


@dataclass(frozen=True)
class Announced(Event):
    """A script has something to tell the players, perhaps about a place on the board."""

    text: str
    at: Position = None


def event_types(base: type[Event] = Event) -> set[str]:
    """Of every ruleset and script that has been loaded."""
    return {type for kind in base.__subclasses__() for type in (kind.type, *event_types(kind))}
