"""Draws an arena's wall, or an island in it, in one stroke."""

from collections.abc import Iterator, Sequence

from game.art import palette
from game.art.boards.table.floor import Floor, rings_of
from game.art.canvas import Canvas
from game.editor.board.things import Things
from game.editor.drawing import marks
from game.editor.text.changes import Add, Change, Put, Remove, Steps
from game.editor.tools.table.rehousing import Course, Pose, grid_over
from game.editor.tools.table.walling import WallPen
from game.editor.tools.table.walls import wall_kinds
from game.editor.tools.tool import Option
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, smoothed
from game.engine.lanes.rings import crosses_itself, is_roomy, ring_of, walls_round
from game.engine.layouts.table import Banner, TableLayout
from game.words import tr

ICON = ((0.5, 1.1), (1.3, 1.1), (1.3, -0.2), (0.5, 0.3), (-0.3, -0.2), (-0.3, 1.1), (0.5, 1.1))


class Arena(Course):
    def __init__(self, rings: list[list[Point]], table: Rect) -> None:
        self.floor, self.table = Floor(rings, walled=True), table

    def contains(self, point: Point) -> bool:
        return self.floor.contains(point)

    def poses(self, angle: float) -> Iterator[Pose]:
        return ((at, angle) for at in grid_over(self.table) if self.contains(at))


class DrawOutline(WallPen):
    def __init__(self, bench: Workbench, path: Steps) -> None:
        super().__init__(bench, "outline", tr("Outline"))
        self.path = path

    def hint(self) -> str:
        if self.bench.habits.outline == "island":
            return tr("Draw round an island in one stroke. The other walls stay.")
        return tr("Draw the arena's wall in one stroke. It replaces the old one.")

    def makes(self, what: str) -> bool:
        return what == self.path[-1]

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        box = box.inset(4, 3)
        line = smoothed([(box.x + x * box.width, box.y + y * box.height) for x, y in ICON])
        canvas.polygon(line, fill=palette.PAPER, stroke=palette.INK, width=7)
        canvas.polygon(line, stroke=palette.ACCENT, width=4)

    def options(self) -> list[Option]:
        kinds = {
            "arena": (tr("Arena"), tr("The wall round it all.")),
            "island": (tr("Island"), tr("One more ring, to drive round.")),
        }
        return [*self.choices("outline", kinds), *self.live_choices("walls", wall_kinds())]

    def plan(self, stroke: list[Point], before: Things) -> tuple[Sequence[Change], Course] | str:
        assert isinstance(before.layout, TableLayout)
        if crosses_itself(ring := ring_of(stroke, self.table)):
            return tr("That outline crosses itself. Draw one ring.")
        if not is_roomy(ring):
            return tr("Hold the button down while you draw all the way round.")
        rail = {"rail": True} if self.bench.habits.walls == "rails" else {}
        walls = [wall.written() | rail for wall in walls_round(ring)]
        new = [Banner.model_validate(wall) for wall in walls]
        rings, old = rings_of(new), before.layout.map.banners
        changes: list[Change]
        if self.bench.habits.outline == "island":
            changes = [Add(self.path, wall) for wall in walls]
            rings += rings_of(old) or [_corners_of(self.table)]
        else:
            kept = _inner(old, Floor(rings, walled=True))
            written = [before.draft.value((*self.path, old.index(banner))) for banner in kept]
            changes = [Put(self.path, walls + written)]
            rings += rings_of(kept)
        arena = Arena(rings, self.table)
        # Such as the middle of the cars' circle, which has a place of its own to fall back on.
        spots = (t for t in before.all if t.field.kind == "position" and not t.field.many)
        changes += [
            Remove(t.path) for t in spots if not (t.field.required or arena.contains(t.middle))
        ]
        return changes, arena

    def mark(self, canvas: Canvas, point: Point) -> None:
        pixel = self.bench.pixel
        ring = ring_of(self._stroke or [point], self.table)
        if len(ring) > 2:
            canvas.polygon(ring, fill=palette.faded(palette.WHITE, 0.25))
            canvas.line(ring[-2:], stroke=palette.INK, width=2 * pixel, dash=(8 * pixel, 8 * pixel))
            marks.edged(canvas, ring[:-1], palette.GOLD, 4, pixel)
        marks.dot(canvas, ring[0], palette.GOLD, 8, pixel)


def _corners_of(box: Rect) -> list[Point]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def _inner(old: Sequence[Banner], floor: Floor) -> list[Banner]:
    """The banners that stood within the old wall, and stand within the new."""
    if not (rings := rings_of(old)):
        return []
    rim = set(max(rings, key=lambda ring: sum(Rect.enclosing(ring)[2:])))
    inner = (banner for banner in old if not {banner.start, banner.end} <= rim)
    return [banner for banner in inner if all(map(floor.contains, banner.points()))]
