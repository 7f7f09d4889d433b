"""Things that collide, and the pymunk space that works out their impacts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pymunk

from game.engine.geometry import Point
from game.engine.outline import Outline
from game.engine.physics.binding import convex_shape, on_impact

# Shapes in the space are this much bigger, so that pymunk sees things that only just touch.
# Any more, and a car would catch on the joint between two banners.
SKIN = 1e-4
# A step so short that nothing moves in it: only speeds change.
INSTANT = 1e-7
FAR_AWAY = 1e6
# Solids this close may touch by the end of a step.
TOUCHING = 0.01


@dataclass(slots=True, eq=False)
class Solid:
    name: str | None
    """None for a banner of the map."""
    outline: Outline
    bounce: float
    mass: float = 0
    friction: float = 1
    banner: bool = False
    vx: float = 0
    vy: float = 0
    gone: bool = False


class Impact(NamedTuple):
    first: Solid
    second: Solid
    at: Point
    impulse: float


class Space:
    """Bodies slide without spinning, so a box keeps its angle.

    A solid joins pymunk's space only once it is touched: most take no part in a flick.
    """

    def __init__(self, solids: Sequence[Solid]) -> None:
        self._space = space = pymunk.Space()
        space.iterations = 20
        space.collision_slop = math.inf  # nothing ever overlaps, so nothing needs pushing apart
        self._waiting = {solid.outline: solid for solid in solids}
        self._bodies: dict[Solid, pymunk.Body] = {}
        self._resting: dict[Solid, Point] = {}
        """The bodies that pymunk has at rest, and where."""
        owners: dict[pymunk.Shape, Solid] = {}
        impacts: list[Impact] = []

        def note(arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> None:
            if (impulse := arbiter.total_impulse.length) > 1e-6:
                first, second = arbiter.shapes
                x, y = arbiter.contact_point_set.points[0].point_a
                impacts.append(Impact(owners[first], owners[second], (x, y), impulse))

        self._owners, self._impacts = owners, impacts
        on_impact(space, note)

    def collide(self, moving: Sequence[Solid]) -> list[Impact]:
        """Change the speeds of the solids that are touching, as they stand now."""
        self._admit_around(moving)
        for index, (solid, body) in enumerate(self._bodies.items(), 1):
            at = (FAR_AWAY * index, 0) if solid.gone else solid.outline.at
            resting = not (solid.vx or solid.vy)
            if self._resting.pop(solid, None) != at or not resting:
                body.position, body.velocity = at, (solid.vx, solid.vy)
            if resting:
                self._resting[solid] = at
        self._impacts.clear()
        self._space.step(INSTANT)
        for solid in {solid for impact in self._impacts for solid in impact[:2] if solid.mass}:
            solid.vx, solid.vy = self._bodies[solid].velocity
            self._resting.pop(solid, None)
        return self._impacts

    def _admit_around(self, moving: Sequence[Solid]) -> None:
        """Admits the moving solids, what they touch, what that touches, and so on."""
        chain = list(moving)
        for solid in chain:
            if solid.outline in self._waiting:
                self._admit(solid)
            while solid.mass and (outline := solid.outline.first_within(self._waiting, TOUCHING)):
                chain.append(self._waiting[outline])
                self._admit(chain[-1])

    def _admit(self, solid: Solid) -> None:
        del self._waiting[solid.outline]
        body, corners = self._space.static_body, solid.outline.points()
        if solid.mass:
            body, corners = pymunk.Body(solid.mass, math.inf), list(solid.outline.corners)
            self._bodies[solid] = body
            self._space.add(body)
        shape = convex_shape(body, corners, solid.outline.radius + SKIN)
        shape.elasticity = solid.bounce
        self._owners[shape] = solid
        self._space.add(shape)
