"""What both ways of running a flick need of pymunk, in its versions 6 and 7."""

from collections.abc import Callable, Sequence
from typing import Any

import pymunk

from game.engine.geometry import Point
from game.engine.physics.interrupts import keep_interrupts


def on_impact(space: Any, note: Callable[[pymunk.Arbiter, Any, Any], None]) -> None:
    """Have `note` called with each pair of shapes that a step has solved."""
    keep_interrupts()
    if hasattr(space, "on_collision"):
        space.on_collision(post_solve=note)
    else:
        space.add_default_collision_handler().post_solve = note


def on_touch(space: Any, collides: Callable[[pymunk.Arbiter], bool]) -> None:
    """Ask `collides` about each pair of shapes that overlap, before a step solves it."""
    if hasattr(space, "on_collision"):

        def ask(arbiter: Any, space: Any, data: Any) -> None:
            arbiter.process_collision = collides(arbiter)

        space.on_collision(pre_solve=ask)
    else:
        space.add_default_collision_handler().pre_solve = lambda arbiter, *_: collides(arbiter)


def convex_shape(body: pymunk.Body, corners: Sequence[Point], radius: float) -> pymunk.Shape:
    if len(corners) == 1:
        return pymunk.Circle(body, radius, corners[0])
    if len(corners) == 2:
        return pymunk.Segment(body, corners[0], corners[1], radius)
    return pymunk.Poly(body, corners, radius=radius)
