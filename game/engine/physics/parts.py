"""Where a hinged, sliding or motor-driven node can be."""

import math
from dataclasses import dataclass
from typing import Self

from game.engine.geometry import Point, towards
from game.engine.outline import rotated
from game.engine.scene.nodes import Node

# Keys in a node's `props`: how far it is from where it was placed, whether its motor is on its
# way back, and whether a script has switched its body off.
TRAVEL, REVERSED, OFF = "travel", "reversed", "switched_off"
Pose = tuple[Point, float]


@dataclass(frozen=True, slots=True)
class Part:
    """A node that moves in one way only. Travel is in degrees, or for a slider in millimetres."""

    at: Point
    angle: float
    pivot: Point | None
    """The point of the table that it turns about. None for a slider."""
    travel: float
    """How far it is now from where it was placed."""
    limits: tuple[float, float] | None
    """The least and most travel. None if it turns right round."""
    motor: float
    """The travel that it makes in a second, in the way that it is going now. 0 with no motor."""

    @classmethod
    def of(cls, node: Node) -> Self | None:
        """None for a node that is fixed, loose or off the table."""
        body = node.template.body
        if body is None or node.at is None or not body.moves:
            return None
        if not (body.motor or body.hinge or body.slide):
            return None
        x, y = rotated(body.hinge or (0, 0), node.angle)
        pivot = None if body.slide else (node.at[0] + x, node.at[1] + y)
        motor = -body.motor if node.props.get(REVERSED) else body.motor
        travel = node.props.get(TRAVEL, 0)
        return cls(node.at, node.angle, pivot, travel, body.slide or body.swing, motor)

    def pose(self, travel: float, rider: Node | None = None) -> Pose:
        """Its point and angle at this travel; or those of `rider`, a node that it carries."""
        at, angle = (rider.at, rider.angle) if rider else (self.at, self.angle)
        change = travel - self.travel
        if self.pivot is None:
            return towards(at, self.angle, change), angle
        x, y = rotated((at[0] - self.pivot[0], at[1] - self.pivot[1]), change)
        return (self.pivot[0] + x, self.pivot[1] + y), angle + change

    def after(self, seconds: float) -> float:
        """Its travel this long into the next flick. A motor turns back at its limits."""
        travel = self.travel + self.motor * seconds
        if not self.limits:
            return travel
        least, most = self.limits
        return most - abs((travel - least) % (2 * (most - least)) - (most - least))

    def sweep(self, step: float) -> list[float]:
        """Travels from one limit to the other, or right round, at most `step` apart."""
        least, most = self.limits or (self.travel, self.travel + 360)
        count = math.ceil((most - least) / step)
        return [least + (most - least) * index / count for index in range(count + 1)]
