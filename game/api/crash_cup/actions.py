"""What a player can do."""

from dataclasses import dataclass
from typing import Any

from game.api import Action, Spot
from game.api.crash_cup.names import CarColour, Chip


@dataclass(frozen=True)
class Roll(Action):
    """Throw both dice. After a success, this is carrying on."""

    verb = "roll"


@dataclass(frozen=True)
class Bank(Action):
    verb = "bank"


@dataclass(frozen=True)
class Spread(Action):
    verb = "spread"
    cars: dict[CarColour, Spot]


@dataclass(frozen=True)
class PlaceBlock(Action):
    """Put the drift block down for the coming flick, or move it."""

    verb = "drift_block"
    at: Spot
    angle: float = 0


@dataclass(frozen=True)
class RemoveBlock(Action):
    verb = "remove_block"


@dataclass(frozen=True)
class Flick(Action):
    verb = "flick"
    car: CarColour
    angle: float
    power: float


@dataclass(frozen=True)
class PlacePowerUp(Action):
    verb = "power_up"
    at: Spot


@dataclass(frozen=True)
class PlaceCar(Action):
    """Put one's car in the starting area."""

    verb = "start"
    at: Spot


@dataclass(frozen=True)
class PlayChip(Action):
    verb = "chip"
    chip: Chip
    target: Spot | str | None = None
    """A point, a car's colour or a token's name, for a chip that is aimed."""

    def to_json(self) -> Any:
        return {self.verb: self.chip} if self.target is None else super().to_json()
