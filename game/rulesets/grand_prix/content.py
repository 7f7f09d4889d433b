"""What Grand Prix reads from files."""

from typing import Annotated, Literal

from pydantic import Field

from game.api import Game, Id, Model, Name, Options, TrackFile, option


class Rules(Model):
    cards: Annotated[list[Annotated[int, Field(ge=1, le=20)]], Field(min_length=1, max_length=9)]
    """Each racer's hand."""
    movable_obstacles: Annotated[list[Id], Field(max_length=50)]
    """The token types that are placed before the race, in order."""
    obstacle_gap: Annotated[int, Field(ge=0, le=20)]
    """The free squares that must lie between two obstacles."""


class SquareEffect(Model):
    """What happens to a car that ends its drive on the token."""

    leads_by: Annotated[int, Field(ge=-999, le=999)] = 0
    """It goes so many squares on, or below 0 back."""
    leads_to: Annotated[int, Field(ge=0)] | None = None
    """It goes to this square. That counts instead of `leads_by`."""
    misses: Annotated[int, Field(ge=0, le=9)] = 0
    """It misses so many turns."""


class EventCard(SquareEffect):
    say: Name
    """What the players are told."""


class Traits(SquareEffect):
    blocks: bool = False
    """An obstacle: no car can end its move here."""
    upright: bool = False
    """Its picture does not turn with the road."""
    link: Literal["ladder", "slide", "arrow"] = "arrow"
    """What is painted from the token to where it leads."""
    deck: Annotated[list[EventCard], Field(max_length=100)] = Field(default_factory=list)
    """An event square: one of these cards is drawn at random."""


class GrandPrixOptions(Options):
    obstacles: Literal["preset", "random", "players"] = option(
        "preset",
        "Movable obstacles",
        {"None": "preset", "At random": "random", "By players": "players"},
    )
    """More obstacles for the road, placed by chance or by the players in turn."""
    show_used_cards: bool = option(False, "Show used cards")
    """A memory aid: used cards lie face up."""


class GrandPrixTrack(TrackFile):
    options: GrandPrixOptions = Field(default_factory=GrandPrixOptions)


class Setup(Model):
    squares: list[int] | None = None
    """Where each seat's car stands. With this, no movable obstacle is added."""


GAME = Game(id="grand-prix", rules=Rules, traits=Traits)
