"""What is still to happen. The race keeps a stack of these, and the top one is next."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from game.api.hex import Hex

Question = Literal[
    "grid", "lock", "roll", "end", "damage", "keep", "room", "recharge", "lava", "drip", "beast"
]
Duty = Literal[
    "opening", "start-round", "start-turn", "fuses", "swing", "swing-again", "rescue", "end-turn",
    "beast-attack", "pass-control", "end-round",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Choice:
    """A seat must decide. It is skipped with no option, and resolves by itself with one.

    `end` is the chance to use items after the roll; `room` is a new item with no free slot;
    `lava` is an eruption's tile and `drip` the beast's; `beast` is its move after a round.
    """

    kind: Question
    seat: int
    node: str | None = None
    """For `room`: the token to pick up, or None for a checkpoint's item."""


@dataclass(frozen=True, slots=True)
class ForcedMove:
    """A seat must move the beast off a platform, which may since have changed."""

    seat: int
    platform: tuple[Hex, ...]
    kind: Literal["forced-move"] = "forced-move"


@dataclass(frozen=True, slots=True)
class Driving:
    """A move under way."""

    seat: int
    left: int
    backwards: bool = False
    airborne: bool = False
    pushing: int | None = None
    """The seat that it shunted with its last step."""
    kind: Literal["driving"] = "driving"


@dataclass(frozen=True, slots=True)
class Routine:
    """Something that needs no decision."""

    kind: Duty
    seat: int = 0


Step = Annotated[Choice | ForcedMove | Driving | Routine, Field(discriminator="kind")]
