"""Runs flicks on a table where things only slide, much faster than a `World` does.

Things slide in straight strides, braked evenly. A stride ends where something is about to be
touched, and there pymunk works out the impact. So nothing passes through anything at any speed,
and a slide that meets nothing is a single stride.
"""

import math
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from game.engine.geometry import Point, between, towards
from game.engine.layouts.table import TableLayout
from game.engine.outline import Outline
from game.engine.physics.parts import OFF
from game.engine.physics.plain.solids import Solid, Space
from game.engine.physics.shot import Contact, ContactKind, Mark, Shot
from game.engine.physics.sweep import first_touch, next_border
from game.engine.physics.tuning import (
    AT_REST,
    GRIP,
    HARD_FLICK,
    LONGEST_SHARED_STRIDE,
    OVERSTEP,
    TOP_KICK,
    grip_at,
)
from game.engine.scene.nodes import Node

MOST_STRIDES = 3000
# A graze too slight for pymunk to feel changes nothing, and would be met again in every stride.
MOST_STALLS = 8


class _Sensor(NamedTuple):
    name: str
    outline: Outline
    friction: float


class Strides:
    """The arguments are those of `Tabletop`."""

    def __init__(
        self,
        layout: TableLayout,
        nodes: Iterable[Node],
        as_banners: Collection[str],
        fragile: Collection[str],
    ) -> None:
        self._size = layout.map.size
        self._fragile = fragile
        self._sensors: list[_Sensor] = []
        self._solids = [
            Solid(None, outline, banner.bounce, banner=True)
            for banner, outline in zip(layout.map.banners, layout.banner_outlines, strict=True)
        ]
        for node in nodes:
            if (body := node.template.body) is None or node.at is None or node.props.get(OFF):
                continue
            outline = Outline.of(body, node.at, node.angle)
            if body.sensor:
                self._sensors.append(_Sensor(node.name, outline, body.friction))
            else:
                banner = node.name in as_banners and not body.mass
                solid = Solid(node.name, outline, body.bounce, body.mass, body.friction, banner)
                self._solids.append(solid)
        self._patches = [sensor for sensor in self._sensors if sensor.friction != 1]
        self._loose = {s.name: s for s in self._solids if s.mass and s.name is not None}
        self._stood = {name: solid.outline.at for name, solid in self._loose.items()}
        self._shot = Shot()
        self._entered: set[tuple[Solid, str]] = set()

    @cached_property
    def _space(self) -> Space:
        return Space(self._solids)

    def flick(self, name: str, angle: float, distance: float, most_work: float) -> Shot:
        self._shot, self._entered = Shot(self._stood), set()
        shot, flicked = self._shot, self._loose[name]
        shot.trails[name] = [Mark(0, flicked.outline.at)]
        flicked.vx, flicked.vy = towards((0, 0), angle, math.sqrt(2 * GRIP * distance))
        began, stalled, stalls = -1.0, None, 0
        for _ in range(MOST_STRIDES):
            if not (moving := [solid for solid in self._loose.values() if solid.vx or solid.vy]):
                break
            if shot.seconds == began:
                state = [(solid, solid.outline.at, solid.vx, solid.vy) for solid in moving]
                stalls, stalled = stalls + 1 if state == stalled else 0, state
            if shot.work > most_work or stalls > MOST_STALLS:
                break
            began = shot.seconds
            shot.work += 30 + len(moving) * (10 + len(self._solids) / 2)
            self._stride(moving)
        for mover, solid in self._loose.items():
            solid.vx, solid.vy, solid.gone = 0, 0, False
            solid.outline.x, solid.outline.y = self._stood[mover]
        shot.contacts.sort(key=lambda contact: contact.time)
        return shot

    def _stride(self, moving: list[Solid]) -> None:
        speeds = [math.hypot(solid.vx, solid.vy) for solid in moving]
        grips = [self._grip(solid) for solid in moving]
        # A span is time at the present speeds. Distances, not times, decide how much is lost.
        span = min(speed / grip for speed, grip in zip(speeds, grips, strict=True)) / 2
        if len(moving) > 1:
            span = min(span, LONGEST_SHARED_STRIDE)
        share, mover, obstacle = self._look_ahead(moving, span)
        span *= share
        began = self._shot.seconds
        for solid, speed, grip in zip(moving, speeds, grips, strict=True):
            left = math.sqrt(max(0, speed * speed - 2 * grip * speed * span))
            slowing = left / speed if left > AT_REST else 0
            if len(moving) == 1:
                self._advance(solid, span, began, (speed - left) / grip, slowing)
            else:
                self._advance(solid, span, began, span, 1)
            solid.vx, solid.vy = solid.vx * slowing, solid.vy * slowing
        if mover is None:
            return
        if obstacle is None:
            self._stop(mover, "edge", None, mover.outline.at, 0)
        elif obstacle.banner and mover.name in self._fragile:
            at, speed = obstacle.outline.nearest(mover.outline.at), math.hypot(mover.vx, mover.vy)
            self._stop(mover, "banner", obstacle.name, at, speed * mover.mass / HARD_FLICK)
        else:
            self._collide(moving)

    def _grip(self, solid: Solid) -> float:
        grip = grip_at(self._shot.seconds) * solid.friction
        for patch in reversed(self._patches):
            if patch.outline.distance(solid.outline.at) < -_rounding(patch.outline):
                return grip * patch.friction
        return grip

    def _look_ahead(
        self, moving: list[Solid], span: float
    ) -> tuple[float, Solid | None, Solid | None]:
        """The share of the span that is free, who is then stopped, and by what if not the edge."""
        first: tuple[float, Solid | None, Solid | None] = (1, None, None)
        width, height = self._size
        for solid in moving:
            outline, dx, dy = solid.outline, solid.vx * span, solid.vy * span
            x, y, wide, high = _swept_box(outline, dx, dy)
            for other in self._solids:
                o = other.outline
                near = abs(o.x - x) < o.wide + wide and abs(o.y - y) < o.high + high
                if (near or other.vx or other.vy) and other is not solid and not other.gone:
                    rx, ry = dx - other.vx * span, dy - other.vy * span
                    if (share := first_touch(outline, o, rx, ry)) < first[0]:
                        first = (share, solid, other)
            for at, step, size in ((outline.x, dx, width), (outline.y, dy, height)):
                if step and (share := ((size if step > 0 else 0) - at) / step) < first[0]:
                    first = (max(0, share), solid, None)
            for patch in self._patches:
                share = next_border(outline.at, patch.outline, dx, dy)
                if share < 1 and (share := share + OVERSTEP / math.hypot(dx, dy)) < first[0]:
                    first = (share, None, None)
        return first

    def _advance(
        self, solid: Solid, span: float, began: float, seconds: float, slowing: float
    ) -> None:
        outline, dx, dy, name = solid.outline, solid.vx * span, solid.vy * span, str(solid.name)
        start, end = outline.at, (outline.x + dx, outline.y + dy)
        for sensor in self._sensors:
            share = first_touch(outline, sensor.outline, dx, dy)
            if share <= 1 and (solid, sensor.name) not in self._entered:
                self._entered.add((solid, sensor.name))
                if outline.gap(sensor.outline) > -OVERSTEP:
                    speed_there = math.sqrt(1 - share * (1 - slowing * slowing))
                    time = began + seconds * share * (1 + slowing) / (1 + speed_there)
                    at = between(start, end, share)
                    self._shot.contacts.append(Contact(time, "sensor", name, sensor.name, at, 0))
        trail = self._shot.trails.setdefault(name, [])
        if not trail or trail[-1].time < began:
            trail.append(Mark(began, start))
        trail.append(Mark(began + seconds, end, slowing))
        outline.x, outline.y = end
        self._shot.seconds = began + seconds

    def _collide(self, moving: list[Solid]) -> None:
        self._shot.work += 60
        for first, second, at, impulse in self._space.collide(moving):
            if not first.mass or (second in moving and first not in moving):
                first, second = second, first
            kind: ContactKind = "banner" if second.banner else "body"
            force = impulse / HARD_FLICK
            if second.banner and first.name in self._fragile:
                self._stop(first, kind, second.name, at, force)
                continue
            contact = Contact(self._shot.seconds, kind, str(first.name), second.name, at, force)
            self._shot.contacts.append(contact)
            for solid in (first, second):
                speed = math.hypot(solid.vx, solid.vy)
                scale = 0 if solid.gone or speed < AT_REST else min(1, TOP_KICK / speed)
                solid.vx, solid.vy = solid.vx * scale, solid.vy * scale

    def _stop(
        self, solid: Solid, kind: ContactKind, other: str | None, at: Point, force: float
    ) -> None:
        name, now = str(solid.name), self._shot.seconds
        solid.vx, solid.vy, solid.gone = 0, 0, True
        self._shot.trails.setdefault(name, [Mark(now, solid.outline.at)])
        self._shot.stopped[name] = Contact(now, kind, name, other, at, force)
        self._shot.contacts.append(self._shot.stopped[name])


def _swept_box(outline: Outline, dx: float, dy: float) -> tuple[float, float, float, float]:
    """The middle and half the size of a box that holds the whole move, with a little to spare."""
    dx, dy = dx / 2, dy / 2
    return outline.x + dx, outline.y + dy, outline.wide + abs(dx) + 1, outline.high + abs(dy) + 1


def _rounding(area: Outline) -> float:
    """A box's border runs along its edges, which lie inside its rounding."""
    return area.radius if area.edges else 0
