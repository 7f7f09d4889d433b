"""All that changes in a match. Cars are nodes named by their colour, with no `at` while out."""

from dataclasses import dataclass, field
from typing import Literal

from game.api import State
from game.rulesets.crash_cup.model.content import CarColour

Phase = Literal["spread", "roll", "roll_or_bank", "power_up", "start", "flick"]


@dataclass(kw_only=True)
class CupState(State):
    order: list[int]
    """The seats by starting number."""
    seat: int
    """Whose turn it is."""
    phase: Phase
    """What that seat must do. The drift block and chips come in the `flick` phase."""
    steadied: list[int] = field(default_factory=list)
    """The seats that have less wobble."""


@dataclass(kw_only=True)
class ArenaState(CupState):
    scores: list[int]
    at_risk: int = 0
    """How far the gray trophy is ahead of the player's own."""
    dice: tuple[CarColour, CarColour] | None = None
    """This turn's last throw."""
    play_off: int | None = None
    """The goal of the play-off, once there is one."""
    beaten: list[int] = field(default_factory=list)
    """The seats that sit out the play-off."""


@dataclass
class DriverCard:
    """One seat's part in a race."""

    car: CarColour
    laps: int = 0
    passed: int = 0
    """The lines crossed in this lap. The start line is the first."""
    defective: bool = False
    disqualified: bool = False
    oil_stain: bool = False
    chips: list[str] = field(default_factory=list)
    stain: str | None = "oil-stain"
    """The chip that goes back to the pile once the turn has been missed."""
    missed_gate: bool = False
    """It went by its next gate, and has yet to come back."""
    over_the_line: float | None = None
    """With equal turns, once it has finished: how far beyond the line it stopped."""


@dataclass
class RaceTurn:
    flicks_left: int = 1
    flicked: bool = False
    blitz: bool = False
    karambolage: bool = False
    """Whether the coming flick removes the cars that it hits."""
    drawn: list[str] = field(default_factory=list)
    """Chips that cannot be played before the next turn."""


@dataclass(kw_only=True)
class RaceState(CupState):
    cards: list[DriverCard]
    pile: list[str]
    """The face-down chips, the top one first."""
    power_ups_left: int = 0
    """How many the players have yet to place."""
    turn: RaceTurn = field(default_factory=RaceTurn)
