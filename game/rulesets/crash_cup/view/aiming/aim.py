"""A flick being lined up, by pulling the string or with the keys."""

import math
from dataclasses import dataclass, replace

from game.api import Point, geometry
from game.rulesets.crash_cup.model.content import CarColour

# In units of the HUD, so that a pull feels the same on every table, anywhere and at every zoom.
# The slack covers a car at the camera's closest, so letting go on the car flicks nothing.
SLACK, FULL_PULL, TREMOR = 26, 160, 12
# Most flicks are gentle, so most of the pull is spent on low power.
POWER_CURVE = 1.8
LEAST_POWER = 0.01
# The aiming aid draws in a pull that is within this many degrees, the more the nearer it is.
GUIDED, GUIDING = 30.0, 2.5


@dataclass(frozen=True)
class Aim:
    car: CarColour
    angle: float = 0
    tension: float = 0
    """How far the string is drawn, from 0 to 1. At 0 nothing is flicked."""
    hand: Point | None = None
    """Where the pointer holds the string. None when the keys aim."""
    grabbed: Point | None = None
    """Where it took hold, until it has moved: a click beside the car must not flick it."""
    anchor: Point | None = None
    """Where the pull is measured from, if not from the car."""

    @classmethod
    def of(cls, car: CarColour, angle: float, power: float) -> "Aim":
        share = max(1e-4, power - LEAST_POWER) / (1 - LEAST_POWER)
        return cls(car, angle, math.pow(share, 1 / POWER_CURVE))

    @property
    def power(self) -> float:
        return round(LEAST_POWER + (1 - LEAST_POWER) * math.pow(self.tension, POWER_CURVE), 4)

    def pulled(self, car: Point, hand: Point, pixel: float, guide: float | None = None) -> "Aim":
        """`guide` is the angle that the aiming aid leans to."""
        if self.grabbed and math.dist(self.grabbed, hand) < TREMOR * pixel:
            return self
        origin = self.anchor or car
        angle = guided(geometry.bearing(hand, origin), guide)
        stretch = (math.dist(origin, hand) / pixel - SLACK) / (FULL_PULL - SLACK)
        return Aim(self.car, angle, min(1, max(0, stretch)), hand, anchor=self.anchor)

    def handhold(self, origin: Point, pixel: float, guide: float | None = None) -> Point:
        """Where a pull from `origin` must end to give this aim."""
        pull = (SLACK + self.tension * (FULL_PULL - SLACK)) * pixel
        return geometry.towards(origin, guided(self.angle, guide, 1 / GUIDING), -pull)

    def nudged(self, turn: float = 0, tension: float = 0) -> "Aim":
        tension = min(1, max(0.01, self.tension + tension))
        return replace(self, angle=(self.angle + turn) % 360, tension=tension)


def guided(angle: float, guide: float | None, strength: float = GUIDING) -> float:
    """An angle near the `guide`, drawn nearer. There is no jump, so every angle can be had."""
    if guide is None or abs(off := geometry.turn_between(guide, angle)) >= GUIDED:
        return angle % 360
    return (guide + math.copysign(GUIDED * math.pow(abs(off) / GUIDED, strength), off)) % 360
