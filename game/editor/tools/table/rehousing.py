"""When a table gets new walls, finds the nearest place for each token that they put out."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from game.art.boards.table.floor import Floor, rings_of
from game.editor.board.things import Thing, Things
from game.editor.text.changes import Change, Put, Remove
from game.engine.geometry import Point, Rect, turn_between
from game.engine.layouts.table import TableLayout
from game.engine.outline import Outline, rotated
from game.formats.kinds.bodies import Body

STEP = 20
"""Millimetres between the places that are tried."""
CLEAR = 6
ASKEW = 30
"""Degrees from the way of the course at which a booster is turned along it."""
Pose = tuple[Point, float]


class Course(ABC):
    """Where cars drive within the new walls."""

    kept_free: Sequence[Outline] = ()

    @abstractmethod
    def contains(self, point: Point) -> bool: ...

    @abstractmethod
    def poses(self, angle: float) -> Iterator[Pose]:
        """Where a token could stand that now has this angle."""

    def drawback(self, point: Point) -> float:
        """Of a place, as the millimetres that it is worth going further for a better one."""
        return 0

    def way_at(self, point: Point) -> float | None:
        """The way that cars go there, if they have one."""
        return None

    def is_blocked_by(self, fixed: Sequence[Outline]) -> bool:
        return False


@dataclass(frozen=True)
class Footprint:
    """A token's shapes, where it stands or would stand."""

    solid: list[Outline]
    fixed: list[Outline]
    """Those of the solid ones that no car can push aside."""
    flat: list[Outline]

    @classmethod
    def of(cls, token: Thing, pose: Pose, *, swept: bool) -> "Footprint":
        """With `swept`, a part with a motor covers all that it could reach."""
        (x, y), (from_x, from_y), turn = pose[0], token.middle, pose[1] - _angle_of(token)
        shapes = cls([], [], [])
        for node, piece in token.family:
            if (body := node.template.body) is None and piece not in token.drawn:
                continue
            body = body or Body(shape="box", size=piece.size, sensor=True)
            across, up = rotated((piece.at[0] - from_x, piece.at[1] - from_y), turn)
            shape = Outline.of(body, (x + across, y + up), piece.angle + turn)
            if swept and body.motor:
                shape = _sweep_of(body, shape, piece.angle + turn)
            (shapes.flat if body.sensor else shapes.solid).append(shape)
            shapes.fixed.extend([] if body.sensor or (body.mass and not body.motor) else [shape])
        return shapes

    @property
    def all(self) -> list[Outline]:
        return self.solid + self.flat


def _sweep_of(body: Body, shape: Outline, angle: float) -> Outline:
    if body.slide:
        box = Body(
            shape="box", size=(body.extent[0] + 2 * max(map(abs, body.slide)), body.extent[1])
        )
        return Outline.of(box, shape.at, angle)
    across, up = rotated(body.hinge or (0, 0), angle)
    pin = (shape.x + across, shape.y + up)
    return Outline(pin, max(math.dist(pin, corner) for corner in shape.points()) + shape.radius)


def _angle_of(token: Thing) -> float:
    return token.piece.angle if token.piece else 0


def _meet(shapes: Sequence[Outline], others: Sequence[Outline], room: float) -> bool:
    return any(shape.first_within(others, room) for shape in shapes)


def grid_over(box: Rect) -> Iterator[Point]:
    ranges = (range(STEP * math.ceil(low / STEP), int(high), STEP) for low, high in _spans(box))
    return ((x, y) for x, y in product(*ranges))


def _spans(box: Rect) -> tuple[Point, Point]:
    return (box.x, box.right), (box.y, box.bottom)


class Rehousing:
    def __init__(self, before: Things, after: Things, course: Course) -> None:
        assert isinstance(before.layout, TableLayout)
        assert isinstance(after.layout, TableLayout)
        self.things, self.course = after, course
        self.top, self.walls = after.layout.top, after.layout.banner_outlines
        old, new = before.layout.map.banners, after.layout.map.banners
        self._old_floor = Floor(rings_of(old), walled=True)
        stood = {tuple(banner.points()) for banner in old}
        self._new_walls = [each.outline() for each in new if tuple(each.points()) not in stood]

    def changes(self) -> list[list[Change]]:
        """For each token that must move or turn."""
        tokens = [thing for thing in self.things.all if thing.family]
        faulty = [self.things.culprit(problem) for problem in self.things.draft.problems.errors]
        strays = [token for token in tokens if token in faulty or self._is_put_out(token)]
        taken = [
            shape
            for token in tokens
            if token not in strays
            for shape in Footprint.of(token, (token.middle, _angle_of(token)), swept=True).all
        ]
        changes = []
        # The largest have the least choice.
        for token in sorted(strays, key=lambda token: -token.frame.width * token.frame.height):
            if pose := self._home_for(token, taken):
                taken += Footprint.of(token, pose, swept=True).all
                changes += [moves] if (moves := self._moved(token, pose)) else []
        return changes

    def _stood_aside(self, token: Thing) -> bool:
        """As a grandstand does, outside the old walls."""
        return bool(self._old_floor.outlines) and not self._old_floor.contains(token.middle)

    def _is_put_out(self, token: Thing) -> bool:
        at, angle = token.middle, _angle_of(token)
        shapes = Footprint.of(token, (at, angle), swept=False)
        if _meet(shapes.all, self._new_walls, 0):
            return True
        if not self.course.contains(at):
            return not self._stood_aside(token)
        way = self.course.way_at(at) if token.drives_cars_on else None
        return (
            (way is not None and abs(turn_between(way, angle)) > ASKEW)
            or _meet(shapes.all, self.course.kept_free, 0)
            or self.course.is_blocked_by(shapes.fixed)
        )

    def _room_at(self, pose: Pose) -> int:
        return round(min(wall.distance(pose[0]) for wall in self.walls) / STEP)

    def _home_for(self, token: Thing, taken: list[Outline]) -> Pose | None:
        """On the course; there with its flat parts under a wall; or else beside it."""
        angle, course = _angle_of(token), self.course

        def cost(pose: Pose) -> float:
            return math.dist(pose[0], token.middle) + course.drawback(pose[0])

        def nearest(poses: Iterator[Pose]) -> Iterator[tuple[Pose, Footprint]]:
            for (x, y), way in sorted(poses, key=cost):
                pose = ((round(x), round(y)), angle if token.is_round else round(way) % 360)
                shapes = Footprint.of(token, pose, swept=True)
                if not (_meet(shapes.all, taken, CLEAR) or _meet(shapes.solid, self.walls, CLEAR)):
                    yield pose, shapes

        def inside() -> Pose | None:
            makeshifts = []
            for pose, shapes in nearest(course.poses(angle)):
                if _meet(shapes.all, course.kept_free, 0) or course.is_blocked_by(shapes.fixed):
                    continue
                if not _meet(shapes.flat, self.walls, 0):
                    return pose
                makeshifts.append(pose)
            return max(makeshifts, key=self._room_at, default=None)

        def beside() -> Pose | None:
            spots = grid_over(self.top.inset(min(token.frame[2:]) / 2))
            found = nearest((at, angle) for at in spots if not course.contains(at))
            clear = (pose for pose, shapes in found if not _meet(shapes.flat, self.walls, 0))
            return next(clear, None)

        return beside() if self._stood_aside(token) else inside() or beside()

    def _moved(self, token: Thing, pose: Pose) -> list[Change]:
        (at, angle), path = pose, (*token.path, "angle")
        changes: list[Change] = [Put((*token.path, "at"), at)] if at != token.middle else []
        if angle != _angle_of(token):
            changes.append(Put(path, angle) if angle else Remove(path))
        return changes
