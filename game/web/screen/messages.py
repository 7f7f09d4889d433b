"""What the page sends. Points are in the board's millimetres."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Far = Annotated[float, Field(ge=-1e6, le=1e6)]
Size = Annotated[float, Field(gt=0, le=1e6)]
Word = Annotated[str, Field(max_length=200)]


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Viewport(Message):
    """How a page shows the match, and what its guest is pointing at."""

    tray: Annotated[int, Field(ge=200, le=4000)] = 960
    """The tray's width in pixels."""
    touch: bool = False
    cards: bool = False
    """Whether the seats' cards are in sight."""
    pixel: Annotated[float, Field(ge=1e-3, le=1e3)] = 1
    reach: tuple[Far, Far, Size, Size] | None = None
    sight: tuple[Far, Far, Size, Size] | None = None
    """The part of `reach` that the board's own box shows."""
    log: Annotated[int, Field(ge=0, le=10**9)] | None = None
    """The step before which the page wants more of the log."""
    pointer: tuple[Far, Far] | None = None
    pointed: Word | None = None


class Pace(Message):
    speed: Annotated[float, Field(ge=0.25, le=16)] = 1
    still: bool = False
    """Reduced motion."""
    hidden: bool = False
    """Nobody is looking, so nothing is animated."""
    aid: bool = False
    pictures: bool = False
    """Prompts in pictures."""


class Hello(Message):
    token: Word | None = None
    """None to watch."""
    language: Word = "en"
    viewport: Viewport = Viewport()
    pace: Pace = Pace()


Deed = Literal[
    "ping", "look", "skip", "undo", "agree", "refuse", "hint", "follow-hint",
    "control", "key", "press", "drag", "release", "click", "cancel", "scroll",
]  # fmt: skip


class Input(Message):
    do: Deed
    turn: int = -1
    """That of the frame that the guest saw. Input for an earlier one does nothing."""
    name: Word = ""
    """Of a control, a key or a press."""
    at: tuple[Far, Far] = (0, 0)
    shift: bool = False
    steps: Annotated[float, Field(ge=-10, le=10)] = 0
    viewport: Viewport | None = None
    pace: Pace | None = None
