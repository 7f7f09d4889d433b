"""What Crash Cup adds to content files: rule numbers, traits, options, courses and set-ups."""

from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from game.api import (
    CoursePart,
    Degrees,
    Id,
    Length,
    Model,
    Options,
    Racer,
    Spot,
    TrackFile,
    Usable,
    option,
)
from game.api.crash_cup import CarColour as CarColour
from game.api.crash_cup import ChipScript
from game.api.crash_cup.names import Chip

COLOURS: tuple[CarColour, ...] = get_args(CarColour)

Count = Annotated[int, Field(ge=0, le=100)]
Gap = Annotated[float, Field(ge=0, le=500)]


class Driver(Racer):
    drives: CarColour
    """The car that this driver races in the HABA Grand Prix."""


class Traits(Model):
    car: CarColour | None = None
    """It is the car of this colour."""
    defective_image: Id | None = None
    """A car's image with its defective side up."""
    drift_block: bool = False
    power_up: bool = False
    """In a race, a flicked car that reaches it earns an action chip."""
    chip: Chip | None = None
    """It gives this action chip its name, description and look."""
    crashes: bool = False
    """Touching it counts as touching a banner."""


class Wobble(Model):
    """Standard deviations of a flick's error: a base, and what full power adds to it."""

    angle: Annotated[float, Field(ge=0, le=90)]
    angle_at_full_power: Annotated[float, Field(ge=0, le=90)]
    power: Annotated[float, Field(ge=0, le=1)]
    power_at_full_power: Annotated[float, Field(ge=0, le=1)]
    with_help: Annotated[float, Field(ge=0, le=1)] = 0.25
    """The share of it that is left for a player who has asked for less wobble."""


class ChipType(Usable):
    """An action chip. A token type with its `chip` trait may give its name and look instead."""

    script_base: ClassVar = ChipScript
    name: Annotated[str, Field(max_length=200)] = ""
    at_once: bool = False
    """It acts when it is drawn, and ends the turn. Otherwise it waits on the driver card."""


def _chips_from_the_box() -> dict[str, ChipType]:
    """For the saves of releases whose rules did not list them."""
    kept, at_once = ("karambolage", "double-blitz", "under-repair"), ("oil-stain", "flat-tire")
    return {c: ChipType(script=f"crash-cup/{c}", at_once=c in at_once) for c in (*kept, *at_once)}


class Rules(Model):
    full_slide: Length
    """How far a flick at full power slides a car on an empty table."""
    wobble: Wobble
    clearance: Gap
    """The room that a car is given from a banner, and from other cars when they are spread."""
    circle_gap: Gap
    """Between neighbours in Rumble Rage's opening circle."""
    winning_score: Annotated[int, Field(ge=1, le=100)]
    play_off_points: Annotated[int, Field(ge=1, le=100)] = 5
    """With equal turns, how many more points players who are level must race to."""
    success_points: Annotated[int, Field(ge=1, le=100)]
    drift_points: Count
    power_ups: Annotated[int, Field(ge=0, le=30)]
    """How many the players place."""
    power_up_setback: Gap
    """How far behind the car a power-up goes once it is hit."""
    chips: dict[Chip, Count]
    """The copies of each chip in the pile."""
    chip_types: dict[Chip, ChipType] = Field(default_factory=_chips_from_the_box)
    """What each chip is and does."""
    chip_limit: Count
    blitz_flicks: Annotated[int, Field(ge=2, le=10)]


class CupOptions(Options):
    wobble: float = option(
        1.0, "Wobble", {"Off": 0.0, "Gentle": 0.5, "Normal": 1.0, "Wild": 1.5}, ge=0, le=10
    )
    """How far a flick may stray from its aim. The harder the flick, the more it strays."""
    equal_turns: bool = option(False, "Equal turns", house_rule=True)
    """The last round is played to its end, so that going first is no advantage."""
    expert: bool = False
    """The race has no expert rules, so there it changes nothing."""


class ArenaOptions(CupOptions):
    expert: bool = option(False, "Expert rules")
    """A bounce off the drift block earns a point more. Rumble Rage adds doubles and fouls."""
    random_spread: bool = option(False, "Random spread", house_rule=True)
    """The cars are scattered at random: at the start, and in Drift Derby before every turn."""


class RaceOptions(CupOptions):
    power_ups: Literal["preset", "players"] = option(
        "preset",
        "Power-ups",
        {"As on the track": "preset", "Placed by players": "players"},
        usable=lambda track: any(token.template.traits.get("power_up") for token in track.tokens),
    )
    """Who places the power-ups. On a track that has none, the players always do."""


class ArenaTrack(TrackFile):
    options: ArenaOptions = Field(default_factory=ArenaOptions)
    centre: Spot | None = None
    """The middle of the opening circle of cars. By default, the middle of the arena."""


class GateLine(CoursePart):
    start: Spot = Field(alias="from")
    end: Spot = Field(alias="to")
    facing: Degrees | None = None
    """Roughly the way that cars drive through. By default, away from the gate before."""


class StartLine(GateLine):
    node_type: ClassVar[str] = "start"
    facing: Degrees
    """Roughly the way that cars set off."""
    depth: Length = 120
    """How far the starting area reaches behind the line."""


class RaceTrack(TrackFile):
    options: RaceOptions = Field(default_factory=RaceOptions)
    start: StartLine
    """The start and finish line."""
    gates: list[GateLine] = Field(min_length=1, max_length=50)
    """The lines that a lap must cross, in order."""


class ArenaSetup(Model):
    cars: dict[CarColour, Spot] | None = None
    scores: list[Count] | None = None


class RaceSetup(Model):
    cars: dict[CarColour, Spot] = Field(default_factory=dict)
    """Cars that are on the track already."""
    passed: list[Count] | None = None
    """For each seat, the lines crossed in this lap. The start line is the first."""
    laps: list[Count] | None = None
    """For each seat, the laps completed."""
    defective: list[CarColour] = Field(default_factory=list)
    chips: list[list[Chip]] | None = None
    """For each seat, the chips on its driver card."""
    pile: list[Chip] = Field(default_factory=list)
    """The first chips to be drawn, until the pile is next shuffled."""
    power_ups: list[Spot] | None = None
