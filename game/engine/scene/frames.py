"""Where a child stands, given where its parent stands and its offset in the parent's frame."""

from typing import Annotated, Any, ClassVar, NamedTuple, Protocol

from pydantic import Field

from game.engine.geometry import Point
from game.engine.outline import rotated
from game.formats import limits
from game.formats.kinds.tokens import Position, Side
from game.formats.model import Model, Spot


class Pose(NamedTuple):
    """On the board, or as an offset in a parent's frame."""

    at: Position
    angle: float = 0
    side: Side | None = None


class Board(Protocol):
    """A layout, as its frame sees it."""

    def point(self, at: Position) -> Point: ...

    def position_at(self, point: Point) -> Position: ...

    def off_board(self, at: Position) -> str | None: ...


class _Millimetres(Model):
    at: Spot = (0, 0)
    """[ahead, left] of its parent, in millimetres."""


class Frame:
    """Suits any layout: a child takes the position under `[ahead, left]` millimetres."""

    offset_model: ClassVar[type[Model]] = _Millimetres
    """A model whose one field, `at`, has the type of a child's. Its default is no offset."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def place(self, parent: Pose, offset: Pose) -> Pose:
        """Of a child whose parent is on the board. Its `at` is None if it lies beyond the edge."""
        (x, y), (across, up) = self.board.point(parent.at), rotated(offset.at, parent.angle)
        # Rounded, so that a quarter turn leaves whole numbers whole.
        at = self._position((round(x + across, 9), round(y + up, 9)))
        return Pose(at, (parent.angle + offset.angle) % 360, offset.side)

    def offset_of(self, parent: Pose, child: Pose) -> Pose:
        """The reverse of `place`, for two that are on the board."""
        (x, y), (far_x, far_y) = self.board.point(parent.at), self.board.point(child.at)
        at = rotated((far_x - x, far_y - y), -parent.angle)
        return Pose(at, child.angle - parent.angle, child.side)

    def _position(self, point: Point) -> Any:
        return self.board.position_at(point)


class PlaneFrame(Frame):
    """Positions are points, and a child may jut out over the edge."""

    def _position(self, point: Point) -> Point:
        return point


class _Squares(Model):
    at: Annotated[int, Field(ge=-2 * limits.SQUARES, le=2 * limits.SQUARES)] = 0
    """Squares ahead of its parent. Below 0, behind it."""


class RoadFrame(Frame):
    offset_model = _Squares

    def place(self, parent: Pose, offset: Pose) -> Pose:
        at = parent.at + offset.at
        return offset._replace(at=None if self.board.off_board(at) else at)

    def offset_of(self, parent: Pose, child: Pose) -> Pose:
        return child._replace(at=child.at - parent.at)
