"""A scripted match and what should come of it."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from game.formats.kinds.tokens import Untyped
from game.formats.kinds.tracks import Laps
from game.formats.model import ContentFile, Id, Name, Value


class ScenarioFile(ContentFile):
    may_be_solo: ClassVar[bool] = False
    """Whether one player is enough, whatever the ruleset asks for."""

    kind: Literal["scenario"] = "scenario"
    name: Name | None = None
    description: str = ""
    track: Any
    """A track's id, a path relative to this file, or the track itself."""
    players: int
    racers: list[Id] = Field(default_factory=list)
    """Each seat's racer. By default, the game's in order."""
    seed: int = 0
    laps: Laps | None = None
    options: Untyped = Field(default_factory=dict)
    setup: Untyped = Field(default_factory=dict)
    """Each key replaces that part of the preparation."""
    dice: list[Value] = Field(default_factory=list)
    """Forced results, one for each die thrown."""
    actions: list[Any] = Field(default_factory=list)
    """With `refused: true`, or `refused:` and part of the reason, an action must be refused.
    `{bot: hard}` does what that bot would."""
    expect: dict[Id, Value] = Field(default_factory=dict)
    """`finished`, `winners`, or any key of the summary."""
