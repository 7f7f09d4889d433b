"""The names of cars and chips."""

from typing import Literal

from game.api import Id, Point

CarColour = Literal["red", "blue", "green", "yellow", "purple", "orange"]
Chip = Id
Target = str | Point | None
"""What a chip is played on: a car's colour or a token's name, a point, or nothing."""
