"""Grand Prix for scripts and bots: its events, its actions, its cars and its verbs."""

from game.api.grand_prix.actions import DriveTo, Place, Play
from game.api.grand_prix.events import (
    BeforeMove,
    CarBlocked,
    CarBumped,
    CardChosen,
    CardsRevealed,
    CarHeld,
    CarMoved,
    CarSent,
    CarWaited,
    EventDrawn,
    HandsReturned,
    ObstaclePlaced,
    TokenPlaced,
    TokenRemoved,
    WayTaken,
)
from game.api.grand_prix.race import Car, GrandPrixScript, Race, race_of

__all__ = [
    "BeforeMove",
    "Car",
    "CarBlocked",
    "CarBumped",
    "CarHeld",
    "CarMoved",
    "CarSent",
    "CarWaited",
    "CardChosen",
    "CardsRevealed",
    "DriveTo",
    "EventDrawn",
    "GrandPrixScript",
    "HandsReturned",
    "ObstaclePlaced",
    "Place",
    "Play",
    "Race",
    "TokenPlaced",
    "TokenRemoved",
    "WayTaken",
    "race_of",
]
