"""Carries what was copied at the pointer, until a click puts it down."""

from dataclasses import replace

from game.art import palette
from game.art.canvas import Canvas
from game.editor.arranging.clips import Clip
from game.editor.arranging.motions import Motion
from game.editor.arranging.moving import Group
from game.editor.board.things import Thing
from game.editor.drawing import marks
from game.editor.tools.tool import Option, Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect
from game.words import tr


class Paste(Tool):
    def __init__(self, bench: Workbench, clip: Clip) -> None:
        super().__init__(bench, "paste", tr("Paste"))
        self.clip, self.turns, self.mirrored = clip, 0, False
        self._group = Group(bench.things, clip.things, frozenset(clip.ground))

    def hint(self) -> str:
        return tr("Click where the copy goes. Escape cancels.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        """It has no tile."""

    def turn_labels(self) -> tuple[str, str] | None:
        return (tr("Turn left"), tr("Turn right")) if self._group.turn_step else None

    def turn(self, steps: int) -> None:
        self.turns += steps

    def mirror(self) -> None:
        self.mirrored, self.turns = not self.mirrored, -self.turns

    def options(self) -> list[Option]:
        mirror = [Option("mirror", tr("Mirror"), self.mirror, self.mirrored)]
        return [*super().options(), *mirror] if self._group.turn_step else []

    def _motion(self, point: Point) -> Motion | None:
        group, things = replace(self._group, things=self.bench.things), self.bench.things
        turn = group.turned(self.turns)
        if things.route and not group.is_free:
            # The squares that it came from need not be on this road.
            standing = (t for t in group.members if not t.field.is_scenery)
            first = min(at for thing in standing for at in thing.grips.values())
            start, squares = things.layout.point(first), things.layout.nearest(point) - first
            motion = Motion((point[0] - start[0], point[1] - start[1]), squares=squares)
            return motion if group.fits(motion) else None
        shift = group.shifted(turn.pivot, point).shift
        return group.held(replace(turn, shift=shift, mirrored=self.mirrored))

    def ghosts(self, point: Point) -> list[Thing]:
        motion, things = self._motion(point), self.bench.things
        copies = self.clip.values(self.bench, motion) if motion else ()
        made = (things.thing(path, thing.field, value) for path, thing, value in copies)
        return [thing for thing in made if thing]

    def mark_ground(self, canvas: Canvas, point: Point) -> None:
        if self.clip.ground and (motion := self._motion(point)):
            hexes = self.clip.hexes(self.bench.things, motion)
            marks.ground(canvas, self.bench.things, hexes)
            marks.region(canvas, hexes, palette.WHITE, self.bench.pixel)

    def release(self, point: Point) -> None:
        if motion := self._motion(point):
            self.clip.put_down(self.bench, motion)
            self.is_spent = True
