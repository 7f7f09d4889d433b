"""Crash Cup as scripts see it: its events and actions, its cars and drivers, and its verbs."""

from game.api.crash_cup import actions, events
from game.api.crash_cup.before import BeforeDamage, BeforeFlick, BeforeScore
from game.api.crash_cup.face import Car, Driver, Race
from game.api.crash_cup.names import CarColour, Target
from game.api.crash_cup.scripts import ChipScript, CrashCupScript

__all__ = [
    "BeforeDamage",
    "BeforeFlick",
    "BeforeScore",
    "Car",
    "CarColour",
    "ChipScript",
    "CrashCupScript",
    "Driver",
    "Race",
    "Target",
    "actions",
    "events",
]
