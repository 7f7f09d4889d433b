"""Where a car stands."""

from typing import NamedTuple

from game.api import Side
from game.api.hex import Hex, neighbour, opposite, turned


class Pose(NamedTuple):
    back: Hex
    facing: Side

    @classmethod
    def with_front(cls, front: Hex, facing: Side) -> "Pose":
        return cls(neighbour(front, facing, -1), facing)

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
