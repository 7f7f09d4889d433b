"""Children on hexes, which turn with their parent by sixths."""

from game.engine.layouts.hex_grid import SIDES, angle_of, neighbour, turned, turns_between
from game.engine.layouts.hex_map import HexSpot
from game.engine.scene.frames import Frame, Pose
from game.formats.kinds.tokens import Side
from game.formats.model import Model


class _Steps(Model):
    at: HexSpot = (0, 0)
    """[ahead, left]: hexes straight ahead of its parent, then half left. Below 0, half right."""


class HexFrame(Frame):
    """A parent faces its `side`, or else its `angle`. A child is written as if that were east."""

    offset_model = _Steps

    def place(self, parent: Pose, offset: Pose) -> Pose:
        facing, (ahead, left) = _facing(parent), offset.at
        aside = turned(facing, -1 if left > 0 else 1)
        at = neighbour(neighbour(parent.at, facing, ahead), aside, abs(left))
        side = offset.side and turned(offset.side, turns_between("e", facing))
        angle = (angle_of(facing) + offset.angle) % 360
        return Pose(None if self.board.off_board(at) else at, angle, side)

    def offset_of(self, parent: Pose, child: Pose) -> Pose:
        facing, (column, row) = _facing(parent), parent.at
        down = child.at[1] - row
        across = child.at[0] - (child.at[1] >> 1) - column + (row >> 1)
        for _ in range(SIDES.index(facing)):
            across, down = across + down, -across  # a sixth of a turn back towards east
        side = child.side and turned(child.side, -turns_between("e", facing))
        return Pose((across + min(down, 0), -down), child.angle - angle_of(facing), side)


def _facing(pose: Pose) -> Side:
    return pose.side or SIDES[round(-pose.angle / 60) % 6]
