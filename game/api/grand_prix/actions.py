from dataclasses import dataclass

from game.api import Action


@dataclass(frozen=True)
class Place(Action):
    """Put the next movable obstacle on a square."""

    verb = "place"
    square: int


@dataclass(frozen=True)
class Play(Action):
    """Lay a card face down."""

    verb = "play"
    card: int


@dataclass(frozen=True)
class DriveTo(Action):
    """At a fork, take the way that ends on this square."""

    verb = "drive_to"
    square: int
