"""A rig that slides freely, such as a car or a crate."""

import math

from game.engine.geometry import Point
from game.engine.physics.moving.rigs import Rig, braked
from game.engine.physics.moving.stage import Group
from game.engine.physics.tuning import AT_REST, TIRING_SECONDS, TOP_KICK, grip_at

# The longest step along a path that a force bends, and while the grip is growing.
CURVED_STEP = 1 / 60
# An animation shows an even spin for the length of a step.
SPINNING_STEP = 1 / 15
# How far a force may press it into something in a step, or past a magnet's middle, in millimetres.
PRESS, OVERSHOOT = 0.1, 0.25
# Once the table tires, forces fade to nothing in this many seconds.
FADING_SECONDS = 2.0


class Loose(Rig):
    def __init__(self, group: Group) -> None:
        super().__init__(group)
        self.spins = group.body.spin
        self.patch = 1.0
        """The friction of the area that its middle is on."""
        self.push: Point = (0, 0)
        self.pulls: list[tuple[Point, float]] = []
        """What the areas that its middle is on do to it."""
        self.flight = 0.0
        """The millimetres that it has yet to fly."""
        self.gone = False
        self._grip = 0.0

    def longest_step(self, seconds: float, pressed: bool) -> float:
        pushed = self.pulls or self.push != (0, 0) or self.force != (0, 0)
        if self.gone or not (pushed or self.vx or self.vy or self.spin):
            return 0
        grip = self._grip = grip_at(seconds) * self.group.body.friction * self.patch
        tired = seconds - TIRING_SECONDS
        self.forced = min(1, max(0, 1 - tired / FADING_SECONDS)) if pushed else 0
        speed = math.hypot(self.vx, self.vy)
        if self.forced:
            pull = math.hypot(*self._acceleration(self.x, self.y))
            if not (speed or self.spin) and pull <= grip * (1 + 1e-9):
                return 0
            most = PRESS if pressed else OVERSHOOT if self.pulls else math.inf
            return min(CURVED_STEP, math.sqrt(2 * most / pull) if pull else math.inf)
        step = speed / grip or math.inf
        if self.spin:
            step = min(step, abs(self.spin) / self._spin_braking(), SPINNING_STEP)
        return min(step, max(-tired, CURVED_STEP))

    def plan(self, step: float) -> None:
        vx, vy, grip = self.vx, self.vy, self._grip
        if self.forced:
            ax, ay = self._acceleration(self.x + vx * step / 2, self.y + vy * step / 2)
            wx, wy = vx + ax * step, vy + ay * step
            speed = math.hypot(wx, wy)
            kept = max(0, 1 - grip * step / speed) if speed else 0
            wx, wy = wx * kept, wy * kept
            self.dx, self.dy = (vx + wx) / 2 * step, (vy + wy) / 2 * step
        elif speed := math.hypot(vx, vy):
            way, left = braked(speed, grip, step)
            self.dx, self.dy = vx * way / speed, vy * way / speed
            wx, wy = vx * left / speed, vy * left / speed
        else:
            self.dx = self.dy = wx = wy = 0
        self.dturn, spin = braked(self.spin, self._spin_braking(), step) if self.spin else (0, 0)
        self.after = (wx, wy, spin)

    def arrive(self, x: float, y: float, turn: float, vx: float, vy: float, spin: float) -> None:
        self.x, self.y, self.turn = x, y, turn
        speed = math.hypot(vx, vy)
        if speed > TOP_KICK:
            vx, vy = vx * TOP_KICK / speed, vy * TOP_KICK / speed
        elif speed < AT_REST and not self.forced:
            vx = vy = 0
        self.vx, self.vy = vx, vy
        if spin:
            top = TOP_KICK / self.reach
            spin = max(-top, min(top, spin)) if abs(spin) * self.reach >= AT_REST else 0
        self.spin = spin

    def kick(self, impulse: Point, at: Point | None) -> None:
        (x, y), group, spin = impulse, self.group, self.spin
        if at and self.spins:
            spin += ((at[0] - self.x) * y - (at[1] - self.y) * x) / group.moment
        vx, vy = self.vx + x / group.mass, self.vy + y / group.mass
        self.arrive(self.x, self.y, self.turn, vx, vy, spin)

    def carry_on(self, old: Rig) -> None:
        super().carry_on(old)
        if isinstance(old, Loose):
            self.flight, self.solid = old.flight, old.solid

    def _acceleration(self, x: float, y: float) -> Point:
        mass = self.group.mass
        ax, ay = self.push[0] + self.force[0] / mass, self.push[1] + self.force[1] / mass
        for (px, py), pull in self.pulls:
            # Within a millimetre of its middle a pull fades, or it would fling things to and fro.
            share = pull / max(1, math.hypot(px - x, py - y))
            ax, ay = ax + (px - x) * share, ay + (py - y) * share
        return ax * self.forced, ay * self.forced

    def _spin_braking(self) -> float:
        return self._grip / math.sqrt(self.group.moment / self.group.mass)
