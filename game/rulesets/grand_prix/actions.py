"""What a seat can do. The classes are in the public face, for scripts and bots."""

from game.api.grand_prix import DriveTo, Place, Play

__all__ = ["ACTIONS", "DriveTo", "Place", "Play"]
ACTIONS = (Place, Play, DriveTo)
