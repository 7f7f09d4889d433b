"""Animations are generators: each `for share in over(seconds)` loop runs once a frame.

def animate(self, event):
    for share in over(0.3):
        piece.opacity = 1 - share
        yield
"""

from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from itertools import zip_longest

from game.art.pieces import Piece
from game.engine.geometry import Point, between, turn_between

Animation = Iterator[None]

_frame_seconds = ContextVar("frame_seconds", default=1 / 60)


def advance(animation: Animation, seconds: float) -> bool:
    """Run one frame that lasts this long. False once the animation has ended."""
    _frame_seconds.set(seconds)
    return next(animation, False) is None


def over(seconds: float) -> Iterator[float]:
    """The share of the time that has passed at each frame. The last is always 1."""
    passed = _frame_seconds.get()
    while passed < seconds:
        yield passed / seconds
        passed += _frame_seconds.get()
    yield 1.0


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def pause(seconds: float) -> Animation:
    for _ in over(seconds):
        yield


def together(*animations: Animation) -> Animation:
    for _ in zip_longest(*animations):
        yield


def glide(
    piece: Piece, to: Point, seconds: float, angle: float | None = None, hop: float = 0
) -> Animation:
    """Move a piece in a straight line. `hop` swells it on the way, as if lifted."""
    start, start_angle = piece.at, piece.angle
    turn = 0 if angle is None else turn_between(start_angle, angle)
    for share in over(seconds):
        piece.at = between(start, to, eased(share))
        piece.angle = start_angle + turn * eased(share)
        piece.scale = 1 + hop * 4 * share * (1 - share)
        yield


def drop_in(piece: Piece, seconds: float = 0.3) -> Animation:
    """Set a piece down from above."""
    for share in over(seconds):
        piece.scale, piece.opacity = 1.8 - 0.8 * eased(share), share
        yield


def point_along(points: Sequence[Point], share: float) -> Point:
    """The point that share of the way through a list of evenly timed points."""
    step = share * (len(points) - 1)
    index = min(int(step), len(points) - 1)
    return between(points[index], points[min(index + 1, len(points) - 1)], step - index)
