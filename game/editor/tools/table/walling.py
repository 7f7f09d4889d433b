"""What the tools share that draw a table's walls in one stroke."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.editor.board.things import Things
from game.editor.copying import with_own_map
from game.editor.text.changes import Change, changed
from game.editor.tools.table.rehousing import Course, Rehousing
from game.editor.tools.tool import Option, Pen
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect
from game.engine.layouts.table import TableLayout
from game.words import tr_count


class WallPen(Pen, ABC):
    def __init__(self, bench: Workbench, id: str, title: str) -> None:
        super().__init__(bench, id, title)
        self._last: tuple[list[Point], Things, str] | None = None
        """The last stroke, the board before it, and the file as it left it."""

    @abstractmethod
    def plan(self, stroke: list[Point], before: Things) -> tuple[Sequence[Change], Course] | str:
        """Or why the stroke makes nothing."""

    def remark(self, course: Course) -> str | None:
        return None

    @property
    def table(self) -> Rect:
        assert isinstance(self.bench.things.layout, TableLayout)
        return self.bench.things.layout.top

    def release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, []
        if stroke:
            self._lay(stroke, self.bench.things)

    def live_choices(self, habit: str, labels: dict[str, tuple[str, str]]) -> list[Option]:
        choices = zip(labels, self.choices(habit, labels), strict=True)
        return [replace(each, act=partial(self.set, habit, value)) for value, each in choices]

    def set(self, habit: str, value: object) -> None:
        """It also changes what has just been drawn."""
        setattr(self.bench.habits, habit, value)
        if self._last and self._last[2] == self.bench.document.text and not self._stroke:
            self._lay(*self._last[:2])

    def _lay(self, stroke: list[Point], before: Things) -> None:
        bench, plan = self.bench, self.plan(stroke, before)
        if isinstance(plan, str):
            bench.notice = plan
            return
        (changes, course), moves = plan, list[list[Change]]()

        def edit(_: str) -> str:
            # From the board before the stroke, so that a token goes back if there is room again.
            text = changed(with_own_map(before.draft), changes)
            if (draft := bench.document.drafted(text)).layout:
                moves.extend(Rehousing(before, Things(draft), course).changes())
            text = changed(text, [change for move in moves for change in move])
            self._last = (stroke, before, text)
            return text

        bench.rewrite(edit, None, on_map=True)
        moved = tr_count(
            "{count} token has moved to suit the new walls.",
            "{count} tokens have moved to suit the new walls.",
            len(moves),
        )
        bench.notice = bench.notice or self.remark(course) or (moved if moves else None)
