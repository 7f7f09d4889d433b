"""Placing a piece: it follows the pointer or the keys, and shows where it may not go."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, TypeVar

from game.api import (
    Action,
    Canvas,
    MatchView,
    Node,
    Piece,
    Point,
    geometry,
    palette,
    piece_of,
)
from game.rulesets.crash_cup.flicking import CupMatch
from game.rulesets.crash_cup.view import marks

M = TypeVar("M", bound=CupMatch[Any])

ARROWS = {"right": 0, "up": 90, "left": 180, "down": 270}
STEP, FINE_STEP = 15, 3
# How far beside a piece a press still takes it, in pixels.
FORGIVENESS = 26


@dataclass
class Carried:
    name: str
    piece: Piece
    pointer: Point | None
    """Where the pointer last was. While it rests there, the keys steer."""
    grip: Point = (0, 0)
    turning: bool = False
    """The pointer turns the piece instead of moving it."""

    def follow(self, pointer: Point | None) -> None:
        if pointer is None or pointer == self.pointer:
            return
        self.pointer = pointer
        if self.turning:
            self.piece.angle = round(geometry.bearing(self.piece.at, pointer)) % 360
        else:
            self.piece.at = (pointer[0] + self.grip[0], pointer[1] + self.grip[1])


class CarryingView(MatchView[M]):
    carried: Carried | None = None

    @abstractmethod
    def placing(self, carried: Carried) -> Action:
        """The action that puts the piece down where it is held."""

    def why_not(self, carried: Carried) -> str | None:
        return self.match.refusal(self.match.state.seat, self.placing(carried))

    def put_down(self, carried: Carried) -> None:
        self.submit(self.placing(carried))

    def show(self, match: M) -> None:
        super().show(match)
        self.carried = None

    def pick_up(self, node: Node, grabbed_at: Point | None = None) -> Carried:
        piece = piece_of(node, self.track.layout)
        self.carried = Carried(node.name, piece, grabbed_at or self.pointer)
        if grabbed_at:
            self.carried.grip = (piece.at[0] - grabbed_at[0], piece.at[1] - grabbed_at[1])
        return self.carried

    def let_go(self) -> None:
        """Give up placing the piece."""
        self.carried = None

    def try_to_put_down(self, carried: Carried) -> None:
        if reason := self.why_not(carried):
            self.notice = (reason, palette.BAD)
            # A piece that was lifted from the table goes back; a new one stays in the hand.
            if carried.name in self.pieces:
                self.let_go()
        else:
            self.notice = None
            self.put_down(carried)

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        if self.acting is None or self.carried is None:
            return
        self.carried.follow(self.pointer)
        piece, reason = self.carried.piece, self.why_not(self.carried)
        (length, width), glow = piece.size, palette.BAD if reason else palette.GOOD
        reach = max(0.01, length - width) / 2
        spine = [geometry.towards(piece.at, piece.angle, way * reach) for way in (1, -1)]
        canvas.line(spine, stroke=palette.faded(glow, 0.6), width=width + 14 * self.pixel)
        piece.paint(canvas)
        if reason:
            marks.cross(canvas, piece.at, 9 * self.pixel)
            above = geometry.towards(piece.at, 90, length / 2 + 24 * self.pixel)
            marks.tag(canvas, reason, above, self.in_sight, self.pixel, palette.BAD)

    def explain(self, point: Point) -> tuple[str, str] | None:
        if self.carried:
            return None
        told = super().explain(point)
        # A print on the table has no body and nothing to say.
        prints = (n.title for n in self.match.state.scene if n.template.body is None)
        return None if told and not told[1] and told[0] in prints else told

    def on_press(self, point: Point) -> bool:
        self.on_drag(point)
        return self.carried is not None

    def on_drag(self, point: Point) -> None:
        if self.carried:
            self.carried.follow(point)

    def on_release(self, point: Point) -> None:
        if self.carried:
            self.carried.follow(point)
            self.try_to_put_down(self.carried)

    def on_key(self, key: str, shift: bool) -> bool:
        if self.carried is None:
            return False
        piece = self.carried.piece
        if key in ARROWS:
            moved = geometry.towards(piece.at, ARROWS[key], FINE_STEP if shift else STEP)
            piece.at = moved if self.track.layout.top.contains(moved) else piece.at
        elif key in ("space", "enter"):
            self.try_to_put_down(self.carried)
        else:
            return False
        return True
