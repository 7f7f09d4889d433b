"""The one file format of saves and replays: JSON, packed with gzip.

It holds the resolved track, each action with its events and its change to the state, and the
last state whole. So it is shown and resumed without running any rule again.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.play.cup import CupRun
from game.play.stored import StoredKind


class _Part(BaseModel):
    model_config = ConfigDict(defer_build=True)


class StoredSeat(_Part):
    player: Literal["human", "random", "easy", "normal", "hard"]
    racer: str
    name: Annotated[str, Field(max_length=200)]
    nickname: Annotated[str, Field(max_length=200)] = ""


class Step(_Part):
    seat: int | None = None
    """None in the first step, which is what happened before anyone acted."""
    action: Any = None
    events: list[dict[str, Any]]
    changes: list[list[Any]]
    final: bool = False
    """Whether it threw dice or showed something hidden, so that undo stops at it."""


class MatchFile(_Part):
    title: str
    track: dict[str, Any]
    seats: Annotated[list[StoredSeat], Field(min_length=1, max_length=16)]
    seed: int
    cup: CupRun | None = None
    prepared: dict[str, Any]
    steps: Annotated[list[Step], Field(min_length=1)]
    state: dict[str, Any]
    winners: list[int]
    summary: dict[str, Any]

    def result(self) -> dict[str, Any]:
        """As `scenario` prints it."""
        return {
            "finished": bool(self.winners),
            "winners": self.winners,
            "summary": self.summary,
            "events": [event for step in self.steps for event in step.events],
        }


MATCH_FILES = StoredKind("match", MatchFile)
