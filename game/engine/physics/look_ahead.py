"""Cuts a step short where something would be touched. pymunk alone lets fast bodies through."""

import math
from collections.abc import Sequence

from game.engine.outline import Outline
from game.engine.physics.rigs import Piece, Rig
from game.engine.physics.space import Space, can_meet
from game.engine.physics.stage import Shape, Stage
from game.engine.physics.sweep import first_touch

# The least that two shapes close in by in a step, in millimetres, so that time always passes.
LEAST_MOVE = 0.02
# The path of one moving thing as another sees it is a curve. It counts as straight for this long.
STRAIGHT_SECONDS = 1 / 120


def stride(one: Shape, other: Shape) -> float:
    """How far two shapes that touch may move in a step, with no risk of passing through."""
    return min(2.0, max(0.25, (one.depth + other.depth) / 4))


def time_share(share: float, dx: float, dy: float, sx: float, sy: float) -> float:
    """The share of a step's time that a share of its move (dx, dy) takes, under an even force.

    (sx, sy) is the move that it would make at its first speed.
    """
    pace = max(0, (sx * dx + sy * dy) / (dx * dx + dy * dy))
    root = pace + math.sqrt(max(0, pace * pace + 4 * (1 - pace) * share))
    return 2 * share / root if root else 0


class LookAhead:
    """Shapes that only slide meet at an exact time. Others close in by no more than their gap."""

    def __init__(self, stage: Stage, rigs: Sequence[Rig], space: Space) -> None:
        self._fixed, self._rigs, self._space = stage.fixed, rigs, space
        self.touching: set[tuple[Shape, Shape]] = set()
        """The pairs that met in the last step, each in both orders."""
        self.work = 0.0
        self._safe: dict[tuple[Shape, Shape], float] = {}
        """A pair cannot touch until the sum of its rigs' odometers reaches this."""
        self._step = self._share = 1.0

    def free_share(self, moving: Sequence[Rig], step: float) -> float:
        """The share of the planned step that may be taken."""
        self._step, self._share = step, 1.0
        done: set[Rig] = set()
        for rig in moving:
            done.add(rig)
            if not (rig.solid and rig.pieces):
                continue
            x, y = rig.x + rig.dx / 2, rig.y + rig.dy / 2
            wide, high = rig.reach + abs(rig.dx) / 2 + 1, rig.reach + abs(rig.dy) / 2 + 1
            for other in self._rigs:
                if (
                    abs(other.x - x) < wide + other.reach + abs(other.dx)
                    and abs(other.y - y) < high + other.reach + abs(other.dy)
                    and other not in done
                ):
                    for piece in other.pieces:
                        self._meet(rig, piece.shape, piece)
            if not rig.motor:
                for cx, cy, half_width, half_height, shapes in self._fixed:
                    if abs(cx - x) < half_width + wide and abs(cy - y) < half_height + high:
                        for shape in shapes:
                            self._meet(rig, shape, None)
            self.work += (len(self._fixed) + len(self._rigs)) / 6
        return self._share

    def _meet(self, rig: Rig, shape: Shape, its: Piece | None) -> None:
        other = its and its.rig
        dx, dy = (rig.dx - other.dx, rig.dy - other.dy) if other else (rig.dx, rig.dy)
        swing = abs(its.rig.dturn) * its.swing if its else 0
        for piece in rig.pieces:
            self.work += 2
            pair = (piece.shape, shape)
            if self._space.passing and pair in self._space.passing:
                if self._gap(piece.outline, its.outline if its else shape.outline) > 0:
                    self._space.passing -= {pair, pair[::-1]}
                else:
                    continue
            if turning := swing + abs(rig.dturn) * piece.swing:
                share = self._closing_in(piece, shape, its, math.hypot(dx, dy) + turning)
            else:
                share = self._sliding(piece.outline, its.outline if its else shape.outline, dx, dy)
            if share > 1 or not can_meet(rig, piece.shape, other, shape):
                continue
            self._space.admit(piece.shape, rig)
            self._space.admit(shape, other)
            if not turning:
                least = stride(*pair) if pair in self.touching else LEAST_MOVE
                share = min(1, max(share, least / math.hypot(dx, dy)))
            self._limit(share, rig, other, dx, dy, bool(turning))

    def _limit(
        self, share: float, rig: Rig, other: Rig | None, dx: float, dy: float, turning: bool
    ) -> None:
        if not turning:
            vx, vy = (rig.vx - other.vx, rig.vy - other.vy) if other else (rig.vx, rig.vy)
            share = time_share(share, dx, dy, vx * self._step, vy * self._step)
            if other and (other.dx or other.dy) and share * self._step > STRAIGHT_SECONDS:
                share *= 0.9
        self._share = min(self._share, share)

    def _sliding(self, one: Outline, other: Outline, dx: float, dy: float) -> float:
        if one.edges or len(other.edges) > 1:
            self.work += len(one.corners) * len(other.corners)
        return first_touch(one, other, dx, dy)

    def _closing_in(self, piece: Piece, shape: Shape, its: Piece | None, move: float) -> float:
        """`move` is the most that the two can close in by in the whole step."""
        rig, other, pair = piece.rig, its and its.rig, (piece.shape, shape)
        # Things slow down, so the first part of a step covers more than its share of the way.
        speed = (
            math.hypot(rig.vx - other.vx, rig.vy - other.vy)
            if other
            else math.hypot(rig.vx, rig.vy)
        )
        speed += abs(rig.spin) * piece.swing + (abs(its.rig.spin) * its.swing if its else 0)
        move = max(move, speed * self._step)
        driven = rig.odometer + (other.odometer if other else 0)
        if self._safe.get(pair, 0) - driven > move or not can_meet(rig, piece.shape, other, shape):
            return math.inf
        outline = its.outline if its else shape.outline
        gap = outline.distance((rig.x, rig.y)) - rig.reach if piece.shape.outline.edges else 0
        if gap <= move:
            gap = self._gap(piece.outline, outline)
        self._safe[pair] = driven + gap
        if gap > move:
            return math.inf
        return min(
            1, max(gap + LEAST_MOVE, stride(*pair) / (1 if pair in self.touching else 2)) / move
        )

    def _gap(self, one: Outline, other: Outline) -> float:
        sides = len(one.corners), len(other.corners)
        self.work += 4 + (2 * max(sides) if 1 in sides else 4 * sides[0] * sides[1])
        return one.gap(other)
