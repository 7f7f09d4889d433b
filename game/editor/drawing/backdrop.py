"""The editor's map and course, of which as little as possible is painted anew at each change."""

from game.art.boards import paint_map
from game.art.boards.course import NO_COURSE, course_on
from game.art.boards.hex import Painting
from game.art.canvas import Canvas, Inset, Picture, Stroke
from game.editor.board.things import Things
from game.editor.draft import Draft
from game.editor.drawing import x_ray
from game.engine.layouts.hex import HexLayout

# Each is painted again at a zoom, so at the next pause these give way to one fresh picture.
MOST_PATCHES = 60


class Backdrop:
    """Moving a token changes nothing. Painting hexes adds a patch, which the window draws alone."""

    def __init__(self) -> None:
        self.course_is_painted = False
        self._things: Things | None = None
        self._hexes: Painting | None = None
        self._patches, self._may_have_drifted = 0, False
        self._map: list[Stroke] = []
        self._course: list[Stroke] = []
        self._taken = NO_COURSE
        self._plain = Canvas()
        self._numbered: Canvas | None = None

    def of(self, things: Things, numbered: bool) -> Canvas:
        if things is not self._things:
            before, self._things = self._things, things
            self._follow(before, things)
        if numbered and self._numbered is None:
            self._numbered = x_ray.with_coordinates(self._plain, things.layout)
        return self._numbered if numbered and self._numbered else self._plain

    def _follow(self, before: Things | None, things: Things) -> None:
        draft, taken = things.draft, self._taken
        if before is None or before.draft.last_checked is not draft.last_checked:
            self._take_course(draft.last_checked)
        anew = before is None or before.draft.loader is not draft.loader
        changed = before and _looks_of(before) != _looks_of(things)
        if anew or (changed and not self._patch(things)):
            self._paint_whole(things)
        elif not self._hexes and taken != self._taken:
            self._make_room(things, gates_moved=taken.gates != self._taken.gates)
        if self._hexes and self._may_have_drifted and draft.last_checked is draft:
            self._may_have_drifted = False
            if self._patches > MOST_PATCHES or self._hexes.has_drifted():
                self._paint_whole(things)

    def _take_course(self, draft: Draft) -> None:
        track, course = draft.track, Canvas()
        self.course_is_painted = False
        if track and track.ruleset.decorate:
            try:
                track.ruleset.decorate(course, track)
                self.course_is_painted = True
            except Exception:  # a ruleset need not cope with a track that has errors
                course = Canvas()
        self._taken = course_on(track, course) if track else self._taken
        if course.strokes != self._course:
            self._course = course.strokes
            self._show(self._map + self._course)

    def _paint_whole(self, things: Things) -> None:
        layout = things.layout
        self._hexes = Painting(layout, tracing=True) if isinstance(layout, HexLayout) else None
        self._patches, self._may_have_drifted = 0, False
        if self._hexes:
            canvas = self._hexes.canvas
        else:
            paint_map(canvas := Canvas(), layout, self._taken, tracing=True)
        self._map = canvas.strokes
        self._show(self._map + self._course)

    def _make_room(self, things: Things, *, gates_moved: bool) -> None:
        """The theme's scenery gives way to tokens, and a table's lane follows its gates."""
        paint_map(canvas := Canvas(), things.layout, self._taken, tracing=True)
        if gates_moved or _pictures_in(canvas.strokes) != _pictures_in(self._map):
            self._map = canvas.strokes
            self._show(self._map + self._course)

    def _patch(self, things: Things) -> bool:
        layout = things.layout
        patch = self._hexes.patch(layout) if self._hexes and isinstance(layout, HexLayout) else None
        if patch is None:
            return False
        (bare, box), with_course = patch, Canvas()
        with_course.strokes += bare.strokes + self._course
        self._patches, self._may_have_drifted = self._patches + 1, True
        self._map = [*self._map, Inset(bare, box, box, 0)]
        self._show([*self._plain.strokes, Inset(with_course, box, box, 0)])
        return True

    def _show(self, strokes: list[Stroke]) -> None:
        self._plain, self._numbered = Canvas(), None
        self._plain.strokes += strokes


def _looks_of(things: Things) -> object:
    return things.layout.map, things.layout.dressing


def _pictures_in(strokes: list[Stroke]) -> list[Picture]:
    return [stroke for stroke in strokes if isinstance(stroke, Picture)]
