"""The pymunk body of a rig, and the joints that hold it."""

import math

import pymunk

from game.engine.physics.moving.jointed import Jointed
from game.engine.physics.moving.loose import Loose
from game.engine.physics.moving.rigs import Rig

# A pin holds a hinge still, which the solver finds at once if the hinge is this much heavier.
PINNED = 1e6


def can_turn(rig: Rig) -> bool:
    return rig.hinged if isinstance(rig, Jointed) else isinstance(rig, Loose) and rig.spins


def new_body(rig: Rig) -> pymunk.Body:
    if rig.motor:
        return pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    group = rig.group
    pinned = isinstance(rig, Jointed) and rig.hinged and not isinstance(rig.family, Loose)
    return pymunk.Body(
        group.mass * (PINNED if pinned else 1), group.moment if can_turn(rig) else math.inf
    )


def new_joints(rig: Jointed, base: pymunk.Body, body: pymunk.Body) -> list[pymunk.Constraint]:
    bx, by = rig.carrier.group.origin if rig.carrier else (0, 0)
    x, y = rig.group.origin[0] - bx, rig.group.origin[1] - by
    least, most = (limit - rig.first for limit in rig.limits)
    joints: list[pymunk.Constraint] = []
    if rig.hinged:
        joints.append(pymunk.PivotJoint(base, body, (x, y), (0, 0)))
        if math.isfinite(least):
            # A hair inside the limits, so that the joint holds a part that lies against one.
            joints.append(pymunk.RotaryLimitJoint(base, body, least + 1e-7, most - 1e-7))
    else:
        ax, ay = rig.axis
        back, ahead = ((x + ax * way, y + ay * way) for way in (least + 1e-6, most - 1e-6))
        joints.append(pymunk.GrooveJoint(base, body, back, ahead, (0, 0)))
    for joint in joints:
        joint.max_bias = 0  # the rig is set back on its track after each step
    return joints
