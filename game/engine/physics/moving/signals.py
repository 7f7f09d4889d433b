"""What scripts hear while a flick runs, and what they can do to its bodies."""

import math
from dataclasses import dataclass
from typing import Protocol

from game.engine.geometry import Point
from game.engine.physics.moving.rigs import Rig
from game.engine.physics.parts import OFF
from game.engine.rules.events import Event
from game.engine.scene.nodes import Node, Scene
from game.formats.kinds.tokens import TokenType

# No script can push harder than this, which keeps the numbers finite.
STRONGEST = 1e9


class _OfSolids:
    @classmethod
    def emitted_by(cls, token: TokenType) -> bool:
        return not (token.body and token.body.sensor)


class _OfSensors:
    @classmethod
    def emitted_by(cls, token: TokenType) -> bool:
        return bool(token.body and token.body.sensor)


@dataclass(frozen=True)
class BodyHit(_OfSolids, Event):
    """Two solid things met. Each is told, as `node`; a banner is a node too."""

    node: str
    other: str
    at: Point
    force: float
    """About 1 when the hardest flick is stopped dead."""
    time: float
    """Seconds since the flick."""


@dataclass(frozen=True)
class AreaEntered(_OfSensors, Event):
    """The loose body `other` has begun to overlap the sensor `node`."""

    node: str
    other: str
    at: Point
    """The middle of `other`."""
    time: float


@dataclass(frozen=True)
class AreaLeft(_OfSensors, Event):
    """The loose body `other` no longer overlaps the sensor `node`."""

    node: str
    other: str
    at: Point
    time: float


class Listener(Protocol):
    """Hears one flick. The nodes of its scene are kept where the flick has them."""

    @property
    def scene(self) -> Scene: ...

    def hear(self, signal: Event, rigs: dict[str, Rig]) -> None:
        """`rigs` is for `LiveBody`."""


class LiveBody:
    """A node's body, as a script may handle it. A car has a mass of 1."""

    def __init__(self, node: Node, rigs: dict[str, Rig] | None = None) -> None:
        self._node, self._rigs = node, rigs

    @property
    def velocity(self) -> Point:
        """In millimetres a second."""
        rig = self._rigs and self._rigs.get(self._node.name)
        return (rig.vx, rig.vy) if rig else (0, 0)

    @property
    def is_on(self) -> bool:
        return not self._node.props.get(OFF)

    def apply_impulse(self, impulse: Point, at: Point | None = None) -> None:
        """Change its velocity by `impulse` over its mass. Off its middle, `at` also turns it."""
        if rig := self._rig():
            rig.kick(_vector(impulse), at and _vector(at))

    def apply_force(self, force: Point) -> None:
        """Push it until the flick ends or it is given another force. (0, 0) lets go."""
        if rig := self._rig():
            rig.force = _vector(force)

    def switch_off(self) -> None:
        """It stays where it is, and nothing touches it until it is switched on again."""
        self._node.props[OFF] = True

    def switch_on(self) -> None:
        self._node.props.pop(OFF, None)

    def _rig(self) -> Rig | None:
        """None for what cannot be pushed: it is fixed, switched off or out."""
        if self._rigs is None:
            raise ValueError(
                "things move only while a flick runs; "
                "push them on body_hit, area_entered or area_left"
            )
        return self._rigs.get(self._node.name)


def _vector(pair: Point) -> Point:
    x, y = map(float, pair)
    if not math.hypot(x, y) <= STRONGEST:
        raise ValueError(f"expected two numbers, each within {STRONGEST:g} of 0, but got {pair}")
    return x, y
