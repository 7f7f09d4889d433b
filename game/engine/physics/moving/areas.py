"""What sensors do to the loose rigs that cross them."""

import math
from collections.abc import Iterator, Sequence

from game.engine.geometry import towards
from game.engine.outline import Outline
from game.engine.physics.moving.look_ahead import time_share
from game.engine.physics.moving.loose import Loose
from game.engine.physics.moving.rigs import Piece, Rig
from game.engine.physics.moving.stage import Shape, Stage
from game.engine.physics.sweep import first_touch, next_border
from game.engine.physics.tuning import OVERSTEP
from game.formats.kinds.bodies import Body

# Where the time of a border cannot be worked out, it is looked for this often, in seconds.
GLANCE = 1 / 120


class Area:
    def __init__(self, shape: Shape, rig: Rig | None) -> None:
        self.name, self.shape, self.body = shape.name, shape, shape.body or Body()
        self.piece = Piece(shape, rig) if rig else None
        body = self.body
        self.acts = bool(body.friction != 1 or body.push or body.pull or body.launch)

    @property
    def outline(self) -> Outline:
        return self.piece.outline if self.piece else self.shape.outline

    @property
    def angle(self) -> float:
        return self.shape.angle + (math.degrees(self.piece.rig.turn) if self.piece else 0)

    def holds(self, x: float, y: float) -> bool:
        """A box's border runs along its edges, which lie inside its rounding."""
        outline = self.outline
        return outline.distance((x, y)) < (-outline.radius if outline.edges else 0)


class Areas:
    """A rig enters an area when they first overlap. The area acts while its middle is on it."""

    def __init__(self, stage: Stage, rigs: Sequence[Rig], *, watched: bool) -> None:
        """If `watched`, the moment when an area is left matters too."""
        carriers = {shape: rig for rig in rigs for shape in rig.group.areas}
        self._areas = [Area(shape, carriers.get(shape)) for shape in stage.areas]
        self.carried, self._watched = bool(carriers), watched
        self.work = 0.0
        self._overlapped: dict[Loose, list[Area]] = {}
        self._under: dict[Loose, list[Area]] = {}
        for rig in rigs:
            if self._areas and isinstance(rig, Loose):
                self.set_down(rig)

    def __bool__(self) -> bool:
        return bool(self._areas)

    def set_down(self, rig: Loose) -> list[tuple[Area, bool]]:
        """Like `follow`, for a rig that has not slid here, and so is not launched."""
        self._under[rig] = self._areas
        self._overlapped.setdefault(rig, [])
        return self.follow(rig)

    def free_share(self, rig: Loose, step: float) -> float:
        """The share of the planned step that leads just past the next border."""
        dx, dy, first, glance = rig.dx, rig.dy, math.inf, False
        for area in self._near(rig, dx, dy):
            inside = area in self._overlapped[rig]
            if area.piece or rig.dturn:
                glance = True
            if dx or dy:
                outline = area.outline
                self.work += 3 + 2 * len(outline.corners)
                if not inside:
                    first = min(
                        first, *(first_touch(p.outline, outline, dx, dy) for p in rig.pieces)
                    )
                elif self._watched:
                    first = min(first, max(_leaves(p.outline, outline, dx, dy) for p in rig.pieces))
                if area.acts:
                    first = min(first, next_border((rig.x, rig.y), outline, dx, dy))
        if first < 1:
            first = min(1, first + OVERSTEP / math.hypot(dx, dy))
            first = time_share(first, dx, dy, rig.vx * step, rig.vy * step)
        return min(first, GLANCE / step if glance else 1)

    def follow(self, rig: Loose) -> list[tuple[Area, bool]]:
        """Sets what acts on the rig where it is now, and perhaps launches it.

        Returns the areas that it has entered, with True, and those that it has left.
        """
        near = list(self._near(rig, 0, 0)) if rig.solid else []
        before = self._overlapped[rig]
        if not (near or before or self._under[rig]):
            return []
        self.work += sum(6 + 3 * len(area.shape.outline.corners) for area in near)
        now = [a for a in near if any(p.outline.gap(a.outline) < 0 for p in rig.pieces)]
        under = [area for area in near if area.acts and area.holds(rig.x, rig.y)]
        for ramp in (a for a in under if a.body.launch and a not in self._under[rig]):
            x, y = towards((0, 0), ramp.angle, 1)
            if x * rig.vx + y * rig.vy > 1e-6:
                rig.flight, rig.solid = ramp.body.launch, False
        self._overlapped[rig], self._under[rig] = now, under
        _act(rig, under if rig.solid else [])
        left = [(area, False) for area in before if area not in now]
        return left + [(area, True) for area in now if area not in before]

    def _near(self, rig: Loose, dx: float, dy: float) -> Iterator[Area]:
        x, y = rig.x + dx / 2, rig.y + dy / 2
        wide, high = rig.reach + abs(dx) / 2 + 1, rig.reach + abs(dy) / 2 + 1
        self.work += len(self._areas) / 5
        for area in self._areas:
            if area.piece is None:
                o = area.shape.outline
                if abs(o.x - x) < o.wide + wide and abs(o.y - y) < o.high + high:
                    yield area
            elif (carrier := area.piece.rig) is not rig and carrier.solid:
                reach = carrier.reach + abs(carrier.dx) + abs(carrier.dy)
                if abs(carrier.x - x) < reach + wide and abs(carrier.y - y) < reach + high:
                    yield area


def _leaves(mover: Outline, area: Outline, dx: float, dy: float) -> float:
    """Leaving is entering, run backwards."""
    moved = mover.moved_to((mover.x + dx, mover.y + dy))
    return math.inf if moved.within(area, 0) else max(0, 1 - first_touch(moved, area, -dx, -dy))


def _act(rig: Loose, areas: list[Area]) -> None:
    """Forces add up. Of the patches, the last counts."""
    rig.patch, rig.push, rig.pulls = 1, (0, 0), []
    for area in areas:
        body = area.body
        if body.friction != 1:
            rig.patch = body.friction
        if body.push:
            rig.push = towards(rig.push, area.angle, body.push)
        if body.pull:
            rig.pulls.append((area.outline.at, body.pull))
