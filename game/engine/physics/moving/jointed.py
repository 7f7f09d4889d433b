"""A rig that moves in one way only: on a hinge or a slider, freely or driven by a motor."""

import math

from game.engine.geometry import Point, towards
from game.engine.outline import rotated
from game.engine.physics.moving.rigs import Rig, braked
from game.engine.physics.moving.stage import Group
from game.engine.physics.parts import Part
from game.engine.physics.shot import Shot
from game.engine.physics.tuning import AT_REST, TOP_KICK, grip_at

# A spring is damped instead of braked, or it would stick before it is home. 1 is critical damping.
DAMPING = 0.7
SPRING_STEPS = 24  # to a swing
LONGEST_STEP = 1 / 20
CIRCLING = 0.15  # radians
# A spring this near to home, in millimetres, and nearly still, is home.
HOME = 0.3


class Jointed(Rig):
    """Its `travel` and `rate` are in radians for a hinge, and millimetres for a slider."""

    def __init__(self, group: Group, part: Part, carrier: Rig | None) -> None:
        super().__init__(group)
        self.carrier, self.hinged, self.motor = carrier, part.pivot is not None, bool(part.motor)
        self.family = carrier.family if carrier else self
        self._unit = unit = math.radians(1) if self.hinged else 1
        self.first = self.travel = part.travel * unit
        least, most = part.limits or (-math.inf, math.inf)
        self.limits = (least * unit, most * unit)
        self.rate = part.motor * unit
        self.axis = towards((0, 0), group.angle, 1)
        self._lever = group.reach if self.hinged else 1
        self._stiffness = 0 if self.motor else math.tau * group.body.spring
        self._braking = 0.0
        self._next = (self.travel, self.rate)
        self._set_rate(self.rate)

    def longest_step(self, seconds: float, pressed: bool) -> float:
        carrier, (least, most) = self.carrier, self.limits
        if carrier:
            self.solid = carrier.solid
            self._set_rate(self.rate)
        # Its hub goes round a circle, which a step takes for a parabola.
        circling = CIRCLING / abs(carrier.spin) if carrier and carrier.spin else math.inf
        if self.motor:
            if self.travel == (most if self.rate > 0 else least):
                self._set_rate(-self.rate)
            step = ((most if self.rate > 0 else least) - self.travel) / self.rate
            return min(step, circling)
        if not self.is_stirring:
            return circling if carrier and carrier.spin else 0
        group = self.group
        radius = math.sqrt(group.moment / group.mass) if self.hinged else 1
        self._braking = grip_at(seconds) * group.body.friction / radius
        step = min(LONGEST_STEP, circling)
        if self._stiffness:
            step = min(step, math.tau / self._stiffness / SPRING_STEPS)
        elif self.rate and self.force == (0, 0):
            step = min(step, abs(self.rate) / self._braking)
        if self.rate and (room := ((most if self.rate > 0 else least) - self.travel) / self.rate):
            step = min(step, max(room * 1.2, 1e-3))
        return step

    def plan(self, step: float) -> None:
        travel, rate = self.travel, self.rate
        if self.motor:
            travel += rate * step
        elif stiffness := self._stiffness:
            # The implicit midpoint rule, which never gains energy.
            drag = 2 * DAMPING * self.group.body.friction * stiffness
            drawn = self._drive() - stiffness**2 * travel
            mean = (rate + drawn * step / 2) / (1 + drag * step / 2 + (stiffness * step / 2) ** 2)
            travel, rate = travel + mean * step, 2 * mean - rate
        else:
            gain = self._drive() * step
            way, left = braked(rate + gain, self._braking, step)
            travel, rate = travel + ((rate + left) / 2 * step if gain else way), left
        self._next = travel, rate = self._limited(travel, rate)
        x, y, turn = self._pose(travel, planned=True)
        self.dx, self.dy, self.dturn = x - self.x, y - self.y, turn - self.turn
        self.after = self._speeds(rate, x, y, self.carrier.after if self.carrier else (0, 0, 0))

    def arrive(self, x: float, y: float, turn: float, vx: float, vy: float, spin: float) -> None:
        if self.motor:
            travel, rate = self._next
        else:
            (bx, by, bspin), (ax, ay) = self._speeds(0, x, y, self._base()), self._axis()
            hx, hy, hturn = self._pose(self.first)
            if self.hinged:
                travel, rate = self.first + turn - hturn, spin - bspin
            else:
                travel = self.first + (x - hx) * ax + (y - hy) * ay
                rate = (vx - bx) * ax + (vy - by) * ay
            travel, rate = self._settled(*self._limited(travel, rate))
        self.set_travel(travel)
        self._set_rate(rate)

    def kick(self, impulse: Point, at: Point | None) -> None:
        if not self.motor:
            self._set_rate(self._settled(self.travel, self.rate + self._effect(impulse, at))[1])

    def carry_on(self, old: Rig) -> None:
        self.force = old.force
        if isinstance(old, Jointed) and not self.motor:
            self._set_rate(old.rate)

    def set_travel(self, travel: float) -> None:
        self.travel = travel
        self.x, self.y, self.turn = self._pose(travel)

    def record(self, shot: Shot) -> None:
        if self.marks:
            backwards = self.motor and (self.rate > 0) != (self.group.body.motor > 0)
            shot.travels[self.name] = (self.travel / self._unit, backwards)
        super().record(shot)

    def _base(self) -> tuple[float, float, float]:
        carrier = self.carrier
        return (carrier.vx, carrier.vy, carrier.spin) if carrier else (0, 0, 0)

    def _set_rate(self, rate: float) -> None:
        self.rate = rate
        self.vx, self.vy, self.spin = self._speeds(rate, self.x, self.y, self._base())

    def _limited(self, travel: float, rate: float) -> tuple[float, float]:
        """A limit stops it dead."""
        least, most = self.limits
        if travel <= least + 1e-9 and (rate <= 0 or travel < least):
            return least, rate if self.motor else max(0, rate)
        if travel >= most - 1e-9 and (rate >= 0 or travel > most):
            return most, rate if self.motor else min(0, rate)
        return travel, rate

    def _settled(self, travel: float, rate: float) -> tuple[float, float]:
        speed, top = abs(rate) * self._lever, TOP_KICK / self._lever
        if not self._stiffness:
            rate = rate if speed >= AT_REST else 0
        elif abs(travel) * self._lever < HOME and speed < HOME * self._stiffness:
            return 0, 0
        return travel, max(-top, min(top, rate))

    @property
    def is_stirring(self) -> bool:
        """Whether it keeps a flick going: a motor does not, nor what a motor merely carries."""
        sprung = self._stiffness and self.travel
        return not self.motor and bool(self.rate or sprung or self._drive())

    def _drive(self) -> float:
        return 0 if self.force == (0, 0) else self._effect(self.force, None)

    def _effect(self, push: Point, at: Point | None) -> float:
        """What an impulse does to its rate. By default it acts at the node's own point."""
        if self.hinged:
            x, y = at or self.point(self.group.at)
            return ((x - self.x) * push[1] - (y - self.y) * push[0]) / self.group.moment
        x, y = self._axis()
        return (push[0] * x + push[1] * y) / self.group.mass

    def _axis(self) -> Point:
        return rotated(self.axis, math.degrees(self.turn)) if self.carrier else self.axis

    def _pose(self, travel: float, planned: bool = False) -> tuple[float, float, float]:
        (x, y), change, turn = self.group.origin, travel - self.first, 0.0
        if not self.hinged:
            x, y = x + self.axis[0] * change, y + self.axis[1] * change
        if base := self.carrier:
            turn, (bx, by) = base.turn + base.dturn * planned, base.group.origin
            x, y = rotated((x - bx, y - by), math.degrees(turn))
            x, y = x + base.x + base.dx * planned, y + base.y + base.dy * planned
        return x, y, turn + change * self.hinged

    def _speeds(
        self, rate: float, x: float, y: float, base: tuple[float, float, float]
    ) -> tuple[float, float, float]:
        """Its speeds over the table when it is at x, y, given those of its carrier."""
        vx, vy, spin = base
        if self.carrier:
            vx, vy = vx - spin * (y - self.carrier.y), vy + spin * (x - self.carrier.x)
        if self.hinged:
            return vx, vy, spin + rate
        ax, ay = self._axis()
        return vx + ax * rate, vy + ay * rate, spin
