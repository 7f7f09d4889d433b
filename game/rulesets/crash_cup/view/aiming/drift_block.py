"""Placing, moving, turning and taking back the drift block."""

import math

from game.api import Action, Canvas, Hud, Point, Rect, geometry, palette, tr
from game.api.crash_cup.actions import PlaceBlock, RemoveBlock
from game.rulesets.crash_cup.model.pieces import BLOCK, new_block
from game.rulesets.crash_cup.model.room import spots_around
from game.rulesets.crash_cup.view.aiming.placing import Carried, CarryingView, M
from game.rulesets.crash_cup.view.marks import arc

TURN, FINE_TURN = 15, 3
KNOB_RADIUS = 9


class BlockView(CarryingView[M]):
    @property
    def flicking(self) -> bool:
        """Whether a person is about to flick."""
        return self.acting is not None and self.match.state.phase == "flick"

    @property
    def held_block(self) -> Carried | None:
        return self.carried if self.carried and self.carried.name == BLOCK else None

    def placing(self, carried: Carried) -> Action:
        return PlaceBlock(carried.piece.at, carried.piece.angle)

    def take_block(self) -> None:
        """Pick it up from the table, or else hold it over a free spot beside the car."""
        match = self.match
        beside = geometry.towards(match.cars[match.flickable()[0]], 90, 60)
        free = (at for at in spots_around(beside, 200) if not match.block_refusal(PlaceBlock(at)))
        self.pick_up(match.block or new_block(self.track, next(free, beside), 0))

    def put_block_away(self) -> None:
        self.let_go()
        if self.match.block:
            self.submit(RemoveBlock())

    def draw_block_button(self, hud: Hud, box: Rect) -> None:
        if self.held_block or self.match.block:
            hud.button("block", tr("Put block away"), box, self.put_block_away, key="b", size=16)
        else:
            hud.button("block", tr("Drift block"), box, self.take_block, key="b", size=16)

    def _knob(self) -> Point | None:
        """The handle that turns the block, just beyond its end."""
        block = self.held_block.piece if self.held_block else self.pieces.get(BLOCK)
        if block is None or not self.flicking or (self.carried and not self.carried.turning):
            return None
        return geometry.towards(block.at, block.angle, block.size[0] / 2 + 16 * self.pixel)

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        super().mark_pieces(canvas, pointed)
        if knob := self._knob():
            pixel = self.pixel
            canvas.circle(
                knob, KNOB_RADIUS * pixel, fill=palette.WHITE, stroke=palette.INK, width=pixel
            )
            loop = arc(knob, 4.5 * pixel, 180, 130)
            canvas.line(loop, stroke=palette.INK, width=1.8 * pixel)
            head = [geometry.towards(loop[-1], 40 + 120 * i, 3.5 * pixel) for i in range(3)]
            canvas.polygon(head, fill=palette.INK)

    def grab_block(self, point: Point) -> bool:
        block, knob = self.match.block, self._knob()
        if block is None or knob is None:
            return False
        if math.dist(knob, point) <= (KNOB_RADIUS + 4) * self.pixel:
            self.pick_up(block, point).turning = True
        elif self.pieces[BLOCK].covers(point):
            self.pick_up(block, point)
        return self.carried is not None

    def _turn_block(self, degrees: float) -> bool:
        if self.held_block:
            self.held_block.piece.angle = (self.held_block.piece.angle + degrees) % 360
        elif block := self.match.block:
            self.submit(PlaceBlock(block.at, (block.angle + degrees) % 360))
        else:
            return False
        return True

    def on_scroll(self, steps: float) -> bool:
        block = self.pieces.get(BLOCK)
        pointed = block and self.pointer and math.dist(block.at, self.pointer) < block.size[0] / 2
        return bool(self.held_block or pointed) and self._turn_block(TURN * steps)

    def on_key(self, key: str, shift: bool) -> bool:
        if key in ("q", "e"):
            return self._turn_block((FINE_TURN if shift else TURN) * (1 if key == "q" else -1))
        if key == "escape" and self.held_block:
            self.let_go()
            return True
        return super().on_key(key, shift)
