"""What a script for Joyride may read, hear and do."""

from game.api.joyride import actions, events
from game.api.joyride.before import BeforeDamage, BeforeMove
from game.api.joyride.race import Car, Race
from game.api.joyride.scripts import AbilityScript, ItemScript, JoyrideScript

__all__ = [
    "AbilityScript",
    "BeforeDamage",
    "BeforeMove",
    "Car",
    "ItemScript",
    "JoyrideScript",
    "Race",
    "actions",
    "events",
]
