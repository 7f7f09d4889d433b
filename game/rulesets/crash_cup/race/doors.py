"""Hinged and sliding parts that open one way only, or not far, for the proof of a way round."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.api import Node, Point, Track, geometry
from game.api.table import Outline, Part
from game.rulesets.crash_cup.model.pieces import body_of, is_carried, is_solid

# A push must be at least this square to a part's motion to move it, as a cosine.
LEAST_LEVERAGE = 0.1


@dataclass(frozen=True, eq=False)
class Door:
    node: Node
    part: Part
    radius: float
    """A car's."""

    def outline(self, travel: float = 0) -> Outline:
        return Outline.of(body_of(self.node), *self.part.pose(travel))

    def is_wide_open(self, travel: float) -> bool:
        """Whether some of it has then moved by a car's width, which may let a car by."""
        ends = zip(self.outline().points(), self.outline(travel).points(), strict=True)
        return abs(travel) >= 180 or any(math.dist(*end) >= 2 * self.radius for end in ends)

    def pushed(self, can_stand: Callable[[Point], bool]) -> set[float]:
        """The limits that it can be pushed to, by a car that gets to these places."""
        least, most = self.part.limits or (0, 0)
        limits = {most if way > 0 else least for at, way in self._handles() if can_stand(at)}
        return limits - {0}

    def _handles(self) -> Iterator[tuple[Point, float]]:
        """Where a car's middle is as it touches, each with the way that its push moves it."""
        outline, pivot = self.outline(), self.part.pivot
        for start, end in outline.sides():
            along = geometry.bearing(start, end)
            for share in (0.05, 0.3, 0.5, 0.7, 0.95):
                touched = geometry.between(start, end, share)
                motion = geometry.bearing(pivot, touched) + 90 if pivot else self.node.angle
                for push in range(0, 360, 30) if start == end else (along + 90, along - 90):
                    at = geometry.towards(touched, push, -(self.radius + outline.radius + 0.5))
                    way = math.cos(math.radians(push - motion))
                    if outline.distance(at) > self.radius and abs(way) > LEAST_LEVERAGE:
                        yield at, way


def doors_of(track: Track, radius: float) -> Iterator[Door]:
    """A motor, and a part that opens wide both ways, bar nobody's way for long."""
    scene = track.scene()
    for node in filter(is_solid, scene):
        part = Part.of(node)
        if part and part.limits and not (part.motor or is_carried(scene, node)):
            door = Door(node, part, radius)
            if not all(map(door.is_wide_open, part.limits)):
                yield door
