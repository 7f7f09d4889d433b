"""Lanes on a table, for a generator: a middle line gives the walls, the start and the gates."""

from game.engine.lanes import Lane
from game.engine.lanes.legs import Leg
from game.engine.lanes.walls import Wall, is_off, walls_of

__all__ = ["Lane", "Leg", "Wall", "is_off", "walls_of"]
