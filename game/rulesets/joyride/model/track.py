"""The keys of a Joyride track, and of a scenario's `setup`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from game.api import CoursePart, Id, Model, Options, Side, Track, TrackFile, option
from game.api.hex import HexSpot
from game.api.joyride.actions import Slot
from game.rulesets.joyride.model.content import Count, Face

MOST_CHECKPOINTS = 30
TEAM_SEATS = 4


class Posts(CoursePart):
    """Two posts on one straight line of hexes. The gate is the hexes between them."""

    from_: HexSpot = Field(alias="from")
    to: HexSpot


class StartLine(Posts):
    node_type: ClassVar[str] = "start"
    facing: Side
    """The way that cars face on the grid."""


class Checkpoint(Posts):
    node_type: ClassVar[str] = "checkpoint"
    item: bool = False
    """Whether taking it gives an item."""


def has_own_beast(track: Track) -> bool:
    return any(token.template.traits.get("beast") for token in track.tokens)


def beast_type(track: Track) -> str | None:
    return next((id for id, kind in track.token_types.items() if kind.traits.get("beast")), None)


def has_beast(track: Track) -> bool:
    return bool(track.options.beast if has_own_beast(track) else track.options.add_beast)


def _could_have_a_beast(track: Track) -> bool:
    return bool(beast_type(track)) and not has_own_beast(track)


def _has_crater(track: Track) -> bool:
    return "crater" in track.layout.terrains.values()


class JoyrideOptions(Options):
    round_limit: Annotated[int, Field(ge=1, le=100_000)] = 100
    """Bots' games with no window stop, unfinished, after this many rounds."""
    item_mix: Literal["usual", "all", "gentle", "explosive", "none"] = option(
        "usual",
        "Items",
        {
            "Usual": "usual",
            "All": "all",
            "Gentle": "gentle",
            "Explosive": "explosive",
            "No items": "none",
        },
        usable=lambda track: track.rules.items,
    )
    """The track's own, every kind, only those that never explode, or only those that do."""
    beast: bool = option(True, "The beast", usable=has_own_beast)
    """After each round it attacks the cars beside its platform, and may leap."""
    add_beast: bool = option(False, "Add the beast", house_rule=True, usable=_could_have_a_beast)
    """After each round it attacks the cars beside its platform, and may leap."""
    beast_drips_lava: bool = option(False, "The beast drips lava", usable=has_beast)
    """After each attack, a lava tile is placed beside its platform."""
    eruption: bool = option(False, "Eruption", usable=_has_crater)
    """Each checkpoint and lap lets lava flow one tile further from the crater."""
    jumps: bool = option(True, "Jumps", usable=lambda track: track.layout.jumps)
    """Cars fly off ramps, which are one-way. Without them, the road is flat."""
    teams: bool = option(False, "Teams", usable=lambda track: TEAM_SEATS in track.players)
    """For four: the first and third players race the second and fourth."""


class JoyrideTrack(TrackFile):
    start: StartLine
    checkpoints: list[Checkpoint] = Field(default_factory=list, max_length=MOST_CHECKPOINTS)
    """In the order in which they are taken."""
    items: list[Id] | None = None
    """The item types in the supply. By default, all."""
    lava_tiles: Count | None = None
    """How many tiles can be placed in play. By default, those of the box not on the board."""
    options: JoyrideOptions = Field(default_factory=JoyrideOptions)


class CarSetup(Model):
    at: HexSpot
    """Its front."""
    facing: Side
    gear: Annotated[int, Field(ge=0, le=6)] | None = None
    """0 is reverse. By default, the number of its dice, or else the starting gear."""
    dice: list[Face] = Field(default_factory=list)
    """From its last turn."""
    items: list[Id] = Field(default_factory=list)
    lost: list[Slot] = Field(default_factory=list)
    """The slots that damage has taken."""
    damage: Count = 0
    """Not yet assigned."""
    spent: list[Id] = Field(default_factory=list)
    """The abilities that it has used."""
    checkpoints: Count = 0
    """How many it has taken in this lap."""
    laps: Count = 0
    """How many it has finished."""


class Setup(Model):
    cars: list[CarSetup] | None = None
    """One for each seat. They stand for the grid and the opening move."""
    initiative: list[int] | None = None
    """The seats, from first to last."""
    control: int | None = None
    """The seat with the beast's control token."""
    supply: list[Id] | None = None
    """The items to be drawn, from the top."""
    used: list[Id] = Field(default_factory=list)
    """The items that wait to be reshuffled."""
    lava_tiles: Count | None = None
    """How many are left to place."""
