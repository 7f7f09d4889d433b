"""Cuts a step short where something would be touched. pymunk alone lets fast bodies through."""

from collections.abc import Sequence
from math import hypot, inf, sqrt

from game.engine.outline import Outline
from game.engine.physics.moving.approach import approach
from game.engine.physics.moving.rigs import Piece, Rig
from game.engine.physics.moving.space import Space, can_meet
from game.engine.physics.moving.stage import Shape, Stage
from game.engine.physics.sweep import first_touch

# The least that two shapes close in by in a step, in millimetres, so that time always passes.
LEAST_MOVE = 0.02
# How deep a disc may sink into what keeps pushing it, as a share of their stride.
SINKING = 0.4


def stride(one: Shape, other: Shape) -> float:
    """How far two shapes that touch may move in a step, with no risk of passing through."""
    return min(2.0, max(0.25, (one.depth + other.depth) / 4))


def time_share(share: float, dx: float, dy: float, sx: float, sy: float) -> float:
    """The share of a step's time that a share of its move (dx, dy) takes, under an even force.

    (sx, sy) is the move that it would make at its first speed.
    """
    pace = max(0, (sx * dx + sy * dy) / (dx * dx + dy * dy))
    root = pace + sqrt(max(0, pace * pace + 4 * (1 - pace) * share))
    return 2 * share / root if root else 0


class LookAhead:
    """Most meetings have an exact time. Two turning polygons close in by no more than their gap."""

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
        others = [
            (rig.x + rig.dx / 2, rig.y + rig.dy / 2, rig.reach + hypot(rig.dx, rig.dy) / 2, rig)
            for rig in self._rigs
            if rig.solid
        ]
        for mine in [entry for entry in others if entry[3] in moving]:
            others.remove(mine)
            x, y, reach, rig = mine
            reach += 1
            for ox, oy, its_reach, other in others:
                if hypot(ox - x, oy - y) < reach + its_reach:
                    for piece in other.pieces:
                        self._meet(rig, piece.shape, piece)
            if not rig.motor:
                wide, high = rig.reach + abs(rig.dx) / 2 + 1, rig.reach + abs(rig.dy) / 2 + 1
                for cx, cy, half_width, half_height, shapes in self._fixed:
                    if abs(cx - x) < half_width + wide and abs(cy - y) < half_height + high:
                        for shape in shapes:
                            self._meet(rig, shape, None)
        self.work += len(moving) * (len(self._fixed) + len(self._rigs)) / 6
        return self._share

    def _meet(self, rig: Rig, shape: Shape, its: Piece | None) -> None:
        other, space = its.rig if its else None, self._space
        for piece in rig.pieces:
            self.work += 2
            if space.passing and self._passes(piece, shape, its):
                continue
            swing = abs(rig.dturn) * piece.swing
            its_swing = abs(its.rig.dturn) * its.swing if its else 0
            if its and not (swing or piece.shape.outline.edges) and (its_swing or its.rig.moves):
                share = self._approach(piece.outline, rig, piece.shape, its)
            elif swing and not (its_swing or shape.outline.edges):
                share = self._approach(its.outline if its else shape.outline, other, shape, piece)
            elif swing or its_swing:
                share = self._closing_in(piece, shape, its, swing + its_swing)
            else:
                share = self._sliding(piece, shape, its)
            if share <= 1 and can_meet(rig, piece.shape, other, shape):
                space.admit(piece.shape, rig)
                space.admit(shape, other)
                self._share = min(self._share, share)

    def _passes(self, piece: Piece, shape: Shape, its: Piece | None) -> bool:
        pair, passing = (piece.shape, shape), self._space.passing
        if pair in passing and self._gap(piece.outline, its.outline if its else shape.outline) > 0:
            passing -= {pair, pair[::-1]}
        return pair in passing

    def _approach(self, disc: Outline, mover: Rig | None, shape: Shape, piece: Piece) -> float:
        pair = (shape, piece.shape)
        depth = SINKING * stride(*pair) if pair in self.touching else LEAST_MOVE
        share, leaps = approach(disc, mover, piece.shape, piece.rig, self._step, depth)
        self.work += 5 + leaps * (3 + len(piece.shape.outline.edges) / 2)
        return share

    def _sliding(self, piece: Piece, shape: Shape, its: Piece | None) -> float:
        rig, one, other = piece.rig, piece.outline, its.outline if its else shape.outline
        dx, dy, vx, vy = rig.dx, rig.dy, rig.vx, rig.vy
        if its:
            dx, dy, vx, vy = dx - its.rig.dx, dy - its.rig.dy, vx - its.rig.vx, vy - its.rig.vy
        if one.edges or len(other.edges) > 1:
            self.work += len(one.corners) * len(other.corners)
        if (share := first_touch(one, other, dx, dy)) > 1:
            return inf
        pair = (piece.shape, shape)
        least = stride(*pair) if pair in self.touching else LEAST_MOVE
        share = min(1, max(share, least / hypot(dx, dy)))
        return min(1, time_share(share, dx, dy, vx * self._step, vy * self._step))

    def _closing_in(self, piece: Piece, shape: Shape, its: Piece | None, swing: float) -> float:
        rig, other, pair = piece.rig, its.rig if its else None, (piece.shape, shape)
        dx, dy, vx, vy, driven = rig.dx, rig.dy, rig.vx, rig.vy, rig.odometer
        whirl = abs(rig.spin) * piece.swing
        if its and other:
            dx, dy, vx, vy = dx - other.dx, dy - other.dy, vx - other.vx, vy - other.vy
            whirl, driven = whirl + abs(other.spin) * its.swing, driven + other.odometer
        # Things slow down, so the first part of a step covers more than its share of the way.
        move = max(hypot(dx, dy) + swing, (hypot(vx, vy) + whirl) * self._step)
        if self._safe.get(pair, 0) - driven > move or not can_meet(rig, piece.shape, other, shape):
            return inf
        outline = its.outline if its else shape.outline
        gap = outline.distance((rig.x, rig.y)) - rig.reach
        if gap <= move:
            gap = self._gap(piece.outline, outline)
        self._safe[pair] = driven + gap
        least = stride(*pair) / (1 if pair in self.touching else 2)
        return inf if gap > move else min(1, max(gap + LEAST_MOVE, least) / move)

    def _gap(self, one: Outline, other: Outline) -> float:
        sides = len(one.corners), len(other.corners)
        self.work += 4 + (2 * max(sides) if 1 in sides else 4 * sides[0] * sides[1])
        return one.gap(other)
