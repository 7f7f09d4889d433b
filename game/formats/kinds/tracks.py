"""What tracks of every ruleset have in common. A ruleset extends both models."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.formats import limits
from game.formats.kinds.scenery import Dressed
from game.formats.kinds.tokens import Placement, Untyped
from game.formats.model import ContentFile, Id, Model, Name, Value
from game.formats.spellings import counts

Laps = Annotated[int, Field(ge=1, le=limits.LAPS)]


@dataclass(frozen=True)
class Offer:
    """What `option` leaves in a field's metadata for the set-up screen."""

    house_rule: bool
    usable: Callable[[Any], object] | None


def option(
    default: Any,
    title: str,
    choices: dict[str, Any] | None = None,
    *,
    house_rule: bool = False,
    usable: Callable[[Any], object] | None = None,
    **bounds: Any,
) -> Any:
    """An option that the set-up screen offers: a switch, or `choices` from label to value.

    The field's docstring explains it to players. A `house_rule` is marked as not in the rulebook.
    It is offered only while `usable` is true of the track, with its options as they are then.
    """
    offered: dict[str, Any] = {"choices": choices or {"Off": False, "On": True}}
    field = Field(default, title=title, json_schema_extra=offered, **bounds)
    field.metadata.append(Offer(house_rule, usable))
    return field


class Options(Model):
    round_limit: Annotated[int, Field(ge=1, le=100_000)] = 500
    """Bots' games with no window stop, unfinished, after this many rounds."""


class TrackFile(Dressed, ContentFile):
    kind: Literal["track"] = "track"
    name: Name
    description: str = ""
    ruleset: Id
    map: Any
    """A map's id, a path relative to this file, or the map itself."""
    players: Annotated[list[int], Field(min_length=1), BeforeValidator(counts)] | None = None
    """The player counts that it suits. By default, all that the ruleset allows."""
    laps: Laps | None = None
    difficulty: Name | None = None
    order: int = 100
    """Among a game's tracks, those with lower numbers come first in the menu."""
    tokens: list[Placement] = Field(default_factory=list, max_length=limits.TOKENS)
    options: Options = Field(default_factory=Options)
    token_types: dict[Id, Untyped] = Field(default_factory=dict)
    """Token types for this track alone, or changes to the game's."""
    rules: Untyped = Field(default_factory=dict)
    """House rules: changes to the numbers in the game's file."""
    game_changes: Untyped = Field(default_factory=dict, exclude=True)
    """Laid over the game's file for this track alone, as for other `racers` or `scripts`."""
    script: str | None = None
    """A Python file that hears every signal, by its path from this file's folder or the mod's."""
    properties: dict[str, Value] = Field(default_factory=dict)
    """Values for the script's properties."""
