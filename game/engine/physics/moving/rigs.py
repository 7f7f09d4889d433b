"""A rigid group of nodes while a flick runs: where it is, and where its next step leads."""

import math
from abc import ABC, abstractmethod

from game.engine.geometry import Point, between
from game.engine.outline import Outline, rotated
from game.engine.physics.moving.stage import Group, Shape
from game.engine.physics.shot import Mark, Shot

# The path of a node that swings round a pivot gets a mark at least this often, in radians.
MARK_TURN = 0.1


class Piece:
    """A shape on a rig."""

    __slots__ = ("_offset", "_outline", "_turn", "rig", "shape", "swing")

    def __init__(self, shape: Shape, rig: "Rig") -> None:
        self.shape, self.rig = shape, rig
        outline, (x, y) = shape.outline, rig.group.origin
        self._outline, self._turn = outline.moved_to(outline.at), 0.0
        self._offset = (outline.x - x, outline.y - y)
        self.swing = rig.group.reach if outline.edges else math.hypot(*self._offset)
        """How far its surface can move, at most, when the rig turns by a radian."""

    @property
    def outline(self) -> Outline:
        """Where it is now."""
        rig = self.rig
        if rig.turn != self._turn and self.swing:
            first, (x, y), angle = self.shape.outline, rig.group.origin, math.degrees(rig.turn)
            self._turn, self._offset = rig.turn, rotated((first.x - x, first.y - y), angle)
            self._outline = Outline(
                first.at, first.radius, [rotated(c, angle) for c in first.corners]
            )
        outline = self._outline
        outline.x, outline.y = rig.x + self._offset[0], rig.y + self._offset[1]
        return outline


class Rig(ABC):
    """`x` and `y` are its origin, and `turn` is in radians since the flick began."""

    motor = False
    forced: float = 0
    """The share of the areas' and scripts' forces on it that acts; 0 if there are none."""

    def __init__(self, group: Group) -> None:
        self.group, self.name, self.reach = group, group.name, group.reach
        self.x, self.y = group.origin
        self.turn = self.vx = self.vy = self.spin = 0.0
        self.dx = self.dy = self.dturn = 0.0
        """The planned step."""
        self.after = (0.0, 0.0, 0.0)
        """The speeds `vx`, `vy` and `spin` at the end of that step, if it meets nothing."""
        self.force: Point = (0, 0)
        """A script's."""
        self.solid = True
        """False in flight, and once it has fallen off or crashed."""
        self.odometer = 0.0
        """No point of it has moved further than this."""
        self.family: Rig = self
        """Rigs that are mounted on each other have the same, and do not collide."""
        self.pieces = [Piece(shape, self) for shape in group.shapes]
        self.marks: list[tuple[float, float, float, float, float]] = []
        """Time, x, y, turn, and `Mark.slowing`."""

    @property
    def moves(self) -> bool:
        """In the planned step."""
        return bool(self.dx or self.dy)

    @abstractmethod
    def longest_step(self, seconds: float, pressed: bool) -> float:
        """How long it can go on as it is; 0 if it is at rest. `pressed` if it touches something."""

    @abstractmethod
    def plan(self, step: float) -> None:
        """Set the planned step."""

    @abstractmethod
    def arrive(self, x: float, y: float, turn: float, vx: float, vy: float, spin: float) -> None:
        """Take on what pymunk made of the step."""

    @abstractmethod
    def kick(self, impulse: Point, at: Point | None) -> None: ...

    def carry_on(self, old: "Rig") -> None:
        """Go on as the rig of the same node was going, before a script changed the scene."""
        self.vx, self.vy, self.spin, self.force = old.vx, old.vy, old.spin, old.force

    def point(self, first: Point) -> Point:
        """Where the point of it is now that was at `first` when the flick began."""
        x, y = self.group.origin
        x, y = rotated((first[0] - x, first[1] - y), math.degrees(self.turn))
        return (self.x + x, self.y + y)

    def record(self, shot: Shot) -> None:
        """Adds its marks to the shot."""
        if not self.marks:
            return
        group, marks = self.group, self.marks
        offset = (group.at[0] - group.origin[0], group.at[1] - group.origin[1])
        trail = shot.trails.setdefault(self.name, [])
        if offset == (0, 0):
            trail += [Mark(time, (x, y), slowing) for time, x, y, _, slowing in marks]
        else:
            for before, (time, x, y, turn, slowing) in zip([marks[0], *marks], marks, strict=False):
                count = min(32, math.ceil(abs(turn - before[3]) / MARK_TURN)) or 1
                for share in (index / count for index in range(1, count + 1)):
                    then, angle = between((before[0], before[3]), (time, turn), share)
                    ox, oy = between(before[1:3], (x, y), share)
                    dx, dy = rotated(offset, math.degrees(angle))
                    trail.append(Mark(then, (ox + dx, oy + dy), slowing if count == 1 else 1))
        if any(mark[3] for mark in marks):
            turns = shot.turns.setdefault(self.name, [])
            turns += [(mark[0], group.angle + math.degrees(mark[3])) for mark in marks]
        self.marks = []


def braked(speed: float, braking: float, step: float) -> tuple[float, float]:
    """How far something goes in the step against dry friction, and its speed then."""
    if abs(speed) <= braking * step * (1 + 1e-9):
        return speed * abs(speed) / (2 * braking), 0
    left = speed - math.copysign(braking * step, speed)
    return (speed + left) / 2 * step, left
