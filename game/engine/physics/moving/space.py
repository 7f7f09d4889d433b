"""The pymunk space of a flick among moving parts: its bodies, shapes and joints."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import pymunk

from game.engine.geometry import Point
from game.engine.physics.binding import convex_shape, on_impact, on_touch
from game.engine.physics.moving.jointed import Jointed
from game.engine.physics.moving.joints import can_turn, new_body, new_joints
from game.engine.physics.moving.rigs import Rig
from game.engine.physics.moving.stage import Shape
from game.engine.physics.polygons import convex_pieces

# Shapes in the space are this much bigger, so that pymunk sees things that only just touch.
SKIN = 1e-3
# The share of an overlap that is pushed out in a step.
UNSTICKING = 0.5
# Surfaces are smooth, but for the rim of a disc that can turn: nothing else could turn it.
RIM_FRICTION = 0.4
# What a force presses against something comes to rest there, and does not go on hopping.
LEAST_BOUNCE = 60.0

# Assigning to a body goes through a check for misspelt names, which costs more than the rest.
_set_position, _set_velocity, _set_angle, _set_spin = (
    getattr(pymunk.Body, name).fset
    for name in ("position", "velocity", "angle", "angular_velocity")
)


class Touch(NamedTuple):
    """Two shapes that met in a step. A fixed one has no rig."""

    first: Shape
    second: Shape
    rigs: tuple[Rig | None, Rig | None]
    at: Point
    impulse: float
    overlap: float


class Space:
    """A shape joins it only once something is about to touch it: most take no part in a flick.

    Its unit of time is one step, however long that is. pymunk starts each solution from the last,
    and makes energy from nothing if its steps differ.
    """

    def __init__(self) -> None:
        self._space = space = pymunk.Space()
        space.iterations = 60
        space.collision_slop = 4 * SKIN
        space.collision_bias = 1 - UNSTICKING
        self.bodies: dict[Rig, pymunk.Body] = {}
        self.passing: set[tuple[Shape, Shape]] = set()
        """Pairs, each in both orders, that go through each other until they have come apart."""
        self.struck: set[Rig] = set()
        """The rigs that touched something in the last step."""
        self._admitted: set[Shape] = set()
        self._owners: dict[pymunk.Shape, tuple[Shape, Rig | None]] = {}
        self._touches: list[Touch] = []
        self._seconds = 1.0
        self._asking = False
        on_impact(space, self._note)

    def ask_first(self) -> None:
        """From now on each touch is looked at before it is solved. Most flicks never need that."""
        if not self._asking:
            self._asking = True
            on_touch(self._space, self._collides)

    def admit(self, shape: Shape, rig: Rig | None) -> None:
        if shape in self._admitted:
            return
        self._admitted.add(shape)
        if rig and not shape.outline.edges and can_turn(rig):
            self.ask_first()
        body, (x, y) = self.body_of(rig), rig.group.origin if rig else (0, 0)
        outline = shape.outline
        x, y = outline.x - x, outline.y - y
        for corners in convex_pieces(tuple(outline.corners)):
            points = [(x + cx, y + cy) for cx, cy in corners]
            made = convex_shape(body, points, outline.radius + SKIN)
            made.elasticity = shape.bounce
            self._owners[made] = (shape, rig)
            self._space.add(made)

    def body_of(self, rig: Rig | None) -> pymunk.Body:
        if rig is None:
            return self._space.static_body
        if rig not in self.bodies:
            body = self.bodies[rig] = new_body(rig)
            body.position, body.angle = (rig.x, rig.y), rig.turn
            self._space.add(body)
            if rig.group.mounts or rig.family is not rig:
                self.ask_first()
            if isinstance(rig, Jointed) and not rig.motor:
                self._space.add(*new_joints(rig, self.body_of(rig.carrier), body))
        return self.bodies[rig]

    def step(self, seconds: float, moving: Iterable[Rig]) -> list[Touch]:
        """Move the rigs as they have planned, and work out their impacts."""
        for rig in moving:
            if rig.forced or not rig.solid:
                self.ask_first()
            if body := self.bodies.get(rig) or (not rig.motor and self.body_of(rig)):
                # pymunk moves a body at one speed for a whole step, and solves with the same.
                # So it sets out at the speed that it is to end with, from a little further on.
                vx, vy, spin = rig.after
                vx, vy, spin = vx * seconds, vy * seconds, spin * seconds
                _set_position(body, (rig.x + rig.dx - vx, rig.y + rig.dy - vy))
                _set_velocity(body, (vx, vy))
                if spin or rig.dturn or rig.turn or rig.spin:
                    _set_angle(body, rig.turn + rig.dturn - spin)
                    _set_spin(body, spin)
        if self.passing:
            self.ask_first()
        self._touches, self._seconds = [], seconds
        self._space.step(1)
        self.struck = {rig for touch in self._touches for rig in touch.rigs if rig}
        if len(self._touches) > 1 or any(rig.group.moment for rig in self.struck):
            self._keep_energy()
        return self._touches

    def outcome(self, rig: Rig) -> tuple[float, float, float, float, float, float]:
        """Its pose and its speeds after the step."""
        if rig.motor or (body := self.bodies.get(rig)) is None:
            return (rig.x + rig.dx, rig.y + rig.dy, rig.turn + rig.dturn, *rig.after)
        x, y = body.position
        if rig not in self.struck:
            return (x, y, rig.turn + rig.dturn, *rig.after)
        (vx, vy), seconds = body.velocity, self._seconds
        return (x, y, body.angle, vx / seconds, vy / seconds, body.angular_velocity / seconds)

    def halt(self, rig: Rig) -> None:
        if not rig.solid:
            self.ask_first()
        if body := self.bodies.get(rig):
            _set_position(body, (rig.x, rig.y))
            _set_velocity(body, (0, 0))
            if rig.group.moment:
                _set_angle(body, rig.turn)
                _set_spin(body, 0)

    def _keep_energy(self) -> None:
        """Several bounces that are solved at once can come to more than went in."""
        struck: dict[Rig, pymunk.Body] = {}
        for touch in self._touches:
            rigs = [rig for rig in touch.rigs if rig]
            driven = any(rig.motor or rig.family is not rig for rig in rigs)
            if driven or touch.first.bounce * touch.second.bounce > 1:
                return
            struck.update((rig, self.bodies[rig]) for rig in rigs)
        before = sum(_energy(rig, *rig.after) for rig in struck) * self._seconds**2
        after = sum(
            _energy(rig, b.velocity.x, b.velocity.y, b.angular_velocity)
            for rig, b in struck.items()
        )
        if after > before * (1 + 1e-9):
            for body in struck.values():
                body.velocity *= math.sqrt(before / after)
                body.angular_velocity *= math.sqrt(before / after)

    def _collides(self, arbiter: pymunk.Arbiter) -> bool:
        first, second = arbiter.shapes
        (one, rig), (other, its_rig) = self._owners[first], self._owners[second]
        if (one, other) in self.passing or not can_meet(rig, one, its_rig, other):
            return False
        if _has_rim(one, rig) or _has_rim(other, its_rig):
            arbiter.friction = RIM_FRICTION
        if (rig and rig.forced) or (its_rig and its_rig.forced):
            (ax, ay, _), (bx, by, _) = (
                each.after if each else (0, 0, 0) for each in (rig, its_rig)
            )
            if arbiter.normal.dot((ax - bx, ay - by)) < LEAST_BOUNCE:
                arbiter.restitution = 0
        return True

    def _note(self, arbiter: pymunk.Arbiter, space: Any, data: Any) -> None:
        first, second = arbiter.shapes
        (one, rig), (other, its_rig) = self._owners[first], self._owners[second]
        if not (self._asking or can_meet(rig, one, its_rig, other)):
            return  # a motor goes through what it cannot move
        points = arbiter.contact_point_set.points
        (x, y), overlap = points[0].point_a, -min(points[0].distance, points[-1].distance)
        impulse = arbiter.total_impulse.length / self._seconds
        self._touches.append(Touch(one, other, (rig, its_rig), (x, y), impulse, overlap))


def can_meet(rig: Rig | None, shape: Shape, other_rig: Rig | None, other: Shape) -> bool:
    if rig and other_rig:
        apart = rig.family is not other_rig.family and not (rig.motor and other_rig.motor)
        return apart and rig.solid and other_rig.solid
    mover, fixed = (rig, other) if rig else (other_rig, shape)
    return bool(mover and mover.solid and not mover.motor and fixed.name not in mover.group.mounts)


def _energy(rig: Rig, vx: float, vy: float, spin: float) -> float:
    return rig.group.mass * (vx * vx + vy * vy) + rig.group.moment * spin * spin


def _has_rim(shape: Shape, rig: Rig | None) -> bool:
    return bool(rig and not shape.outline.edges and can_turn(rig))
