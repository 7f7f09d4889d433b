"""Things that collide, and the pymunk space that works out their impacts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pymunk

from game.engine.geometry import Point
from game.engine.physics.outline import Outline

# Shapes in the space are this much bigger, so that pymunk sees things that only just touch.
SKIN = 0.01
# A step so short that nothing moves in it: only speeds change.
INSTANT = 1e-7
FAR_AWAY = 1e6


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
    """Bodies slide without spinning, so a box keeps its angle."""

    def __init__(self, solids: Sequence[Solid]) -> None:
        self._space = space = pymunk.Space()
        space.iterations = 20
        space.collision_slop = math.inf  # nothing ever overlaps, so nothing needs pushing apart
        self._bodies: list[tuple[Solid, pymunk.Body]] = []
        owners: dict[pymunk.Shape, Solid] = {}
        for solid in solids:
            body, corners = space.static_body, solid.outline.points()
            if solid.mass:
                body, corners = pymunk.Body(solid.mass, math.inf), list(solid.outline.corners)
                self._bodies.append((solid, body))
            shape = _shape(body, corners, solid.outline.radius + SKIN)
            shape.elasticity = solid.bounce
            owners[shape] = solid
        space.add(*(body for _, body in self._bodies), *owners)
        impacts: list[Impact] = []

        def note(arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> None:
            if (impulse := arbiter.total_impulse.length) > 1e-6:
                first, second = arbiter.shapes
                x, y = arbiter.contact_point_set.points[0].point_a
                impacts.append(Impact(owners[first], owners[second], (x, y), impulse))

        self._impacts = impacts
        space.add_default_collision_handler().post_solve = note

    def collide(self) -> list[Impact]:
        """Change the speeds of the solids that are touching, as they stand now."""
        for index, (solid, body) in enumerate(self._bodies, 1):
            body.position = (FAR_AWAY * index, 0) if solid.gone else solid.outline.at
            body.velocity = (solid.vx, solid.vy)
        self._impacts.clear()
        self._space.step(INSTANT)
        struck = {solid for impact in self._impacts for solid in impact[:2]}
        for solid, body in self._bodies:
            if solid in struck:
                solid.vx, solid.vy = body.velocity
        return self._impacts


def _shape(body: pymunk.Body, corners: Sequence[Point], radius: float) -> pymunk.Shape:
    if len(corners) == 1:
        return pymunk.Circle(body, radius, corners[0])
    if len(corners) == 2:
        return pymunk.Segment(body, corners[0], corners[1], radius)
    return pymunk.Poly(body, corners, radius=radius)
