"""Turns what pymunk solved into a shot's contacts, and into signals for scripts."""

import math
from collections.abc import Collection

from game.engine.geometry import Point
from game.engine.physics.moving.loose import Loose
from game.engine.physics.moving.rigs import Rig
from game.engine.physics.moving.signals import AreaEntered, AreaLeft, BodyHit
from game.engine.physics.moving.space import Touch
from game.engine.physics.moving.stage import Shape
from game.engine.physics.shot import Contact, ContactKind, Shot
from game.engine.physics.tuning import HARD_FLICK
from game.engine.rules.events import Event

# Touches of one pair that are this close in time are one contact, as in a ride along a rail,
# unless a later one is a new blow of at least this force.
RIDE_SECONDS, BLOW = 0.1, 0.2
# A sprung part that rests against something touches it with less force than this, all the time.
LEAN = 0.02
HELD_MILLIMETRES, HELD_SPEED = 2.0, 150.0


class ContactLog:
    def __init__(self, shot: Shot, fragile: Collection[str], *, heard: bool) -> None:
        self._shot, self._fragile, self._heard = shot, fragile, heard
        self.signals: list[Event] = []
        """Those that are yet to be sent."""
        self._last: dict[tuple[str, str], float] = {}
        self._entered: set[tuple[str, str]] = set()

    def touch(self, touch: Touch, *, lasting: bool) -> None:
        """`lasting` if the two were in touch a step ago."""
        if touch.impulse <= 1e-6:
            return
        (rig, its_rig), mover, other = touch.rigs, touch.first, touch.second
        if _eagerness(its_rig) > _eagerness(rig):
            rig, mover, other = its_rig, other, mover
        now, force = self._shot.seconds, touch.impulse / HARD_FLICK
        pair = (min(mover.name, other.name), max(mover.name, other.name))
        riding = now - self._last.get(pair, -1) < RIDE_SECONDS and (lasting or force < BLOW)
        self._last[pair] = now
        leaning = all(_leans(each, force) for each in touch.rigs) and _held(touch)
        if rig and not (riding or leaning):
            self.hit(rig, mover, other, touch.at, force)

    def hit(self, rig: Rig, mover: Shape, other: Shape, at: Point, force: float) -> None:
        now, node = self._shot.seconds, other.name if other.body else None
        if other.kind == "banner" and rig.name in self._fragile and isinstance(rig, Loose):
            force = math.hypot(*rig.after[:2]) * rig.group.mass / HARD_FLICK
            self.stop(rig, "banner", node, at, force)
        else:
            self._shot.contacts.append(Contact(now, other.kind, mover.name, node, at, force))
        if self._heard:
            self.signals.append(BodyHit(other.name, mover.name, at, force, now))
            self.signals.append(BodyHit(mover.name, other.name, at, force, now))

    def cross(self, rig: Loose, area: str, entered: bool) -> None:
        now, at = self._shot.seconds, (rig.x, rig.y)
        if entered and (rig.name, area) not in self._entered:
            self._shot.contacts.append(Contact(now, "sensor", rig.name, area, at, 0))
        # As on a plain table, what starts on a sensor has no contact with it until it is back.
        if entered:
            self._entered.add((rig.name, area))
        if self._heard:
            self.signals.append((AreaEntered if entered else AreaLeft)(area, rig.name, at, now))

    def stop(
        self, rig: Loose, kind: ContactKind, other: str | None, at: Point, force: float
    ) -> None:
        """It has crashed or fallen off, and takes no more part."""
        if not rig.gone:
            rig.gone, rig.solid = True, False
            contact = Contact(self._shot.seconds, kind, rig.name, other, at, force)
            self._shot.stopped[rig.name] = contact
            self._shot.contacts.append(contact)


def _held(touch: Touch) -> bool:
    return any(rig and (rig.forced or rig.group.body.spring) for rig in touch.rigs)


def _leans(rig: Rig | None, force: float) -> bool:
    """Whether it is still, rests on its spring, or has been held here by a force from the start."""
    if rig is None or not (rig.motor or any(rig.after)):
        return True
    if rig.forced:
        return rig.odometer < HELD_MILLIMETRES and math.hypot(*rig.after[:2]) < HELD_SPEED
    return bool(rig.group.body.spring) and force < LEAN


def _eagerness(rig: Rig | None) -> tuple[int, float]:
    """Of two things, the mover is the loose one, and else the one that came faster."""
    if rig is None or rig.motor:
        return (0, 0)
    return (1 + isinstance(rig, Loose), math.hypot(*rig.after[:2]))
