"""Where a car stands."""

from typing import NamedTuple

from game.api import Side
from game.api.hex import Hex, neighbour, opposite, side_towards, turned


def side_between(at: Hex, near: Hex) -> Side:
    """For two hexes that are known to be neighbours."""
    return side_towards(at, near) or "e"


class Pose(NamedTuple):
    back: Hex
    facing: Side

    @classmethod
    def with_front(cls, front: Hex, facing: Side) -> "Pose":
        return cls(neighbour(front, facing, -1), facing)

    @classmethod
    def between(cls, back: Hex, front: Hex) -> "Pose":
        return cls(back, side_between(back, front))

    @property
    def front(self) -> Hex:
        return neighbour(self.back, self.facing)

    @property
    def hexes(self) -> tuple[Hex, Hex]:
        return self.back, neighbour(self.back, self.facing)

    def ahead(self, steps: int) -> "Pose":
        """Negative steps go backwards."""
        return Pose(neighbour(self.back, self.facing, steps), self.facing)

    def swung(self, end: Hex, sixths: int) -> "Pose":
        """With this end swung clockwise about the other."""
        facing = turned(self.facing, sixths)
        return Pose.with_front(self.front, facing) if end == self.back else Pose(self.back, facing)

    def steered(self, sixths: int) -> "Pose":
        return Pose(self.back, turned(self.facing, sixths))

    def leading(self, backwards: bool) -> tuple[Hex, Side]:
        """The end that goes first, and the way that it goes."""
        return (self.back, opposite(self.facing)) if backwards else (self.front, self.facing)

    def other_end(self, end: Hex) -> Hex:
        return self.front if end == self.back else self.back
