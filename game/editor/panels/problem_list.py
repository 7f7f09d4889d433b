"""What `check` says about the track as it now is."""

from functools import partial
from pathlib import Path

from game.art import palette
from game.art.raster.lettering import LINE_HEIGHT, text_width, wrapped
from game.editor.document import Document
from game.editor.drawing import marks
from game.editor.panels.paging import Pager
from game.editor.panels.remedies import Remedies, Remedy
from game.editor.panels.stage import Stage
from game.engine.geometry import Rect
from game.formats.problems import Problem
from game.ui.app import App
from game.ui.screens.dialogs.reading import Reading, problems_page
from game.ui.signs import draw_verdict
from game.view.hud import Hud
from game.words import tr, tr_count

SIZE, INDENT, MOST_LINES = 13.5, 28, 8
BUTTON = 26


def sentence(problem: Problem, own_file: Path) -> str:
    place, cause = problem.place, problem.message
    if place.file == str(own_file):
        return tr("Line {line}: {cause}", line=place.line, cause=cause)
    file = Path(place.file).name
    return tr("{file}, line {line}: {cause}", file=file, line=place.line, cause=cause)


def draw_breakage(hud: Hud, document: Document, board: Rect) -> None:
    """The first error, over the last version that could be shown."""
    errors = document.draft.problems.errors
    cause = document.fault or sentence(errors[0], document.path)
    box = Rect(board.x + 16, board.y + 12, board.width - 32, 84)
    hud.panel(box, "#fbe0d8", palette.BAD)
    badge, words = box.inset(14, 8).split_x(40, 10)
    marks.badge(hud, badge.centre, True, 18)
    hud.text(cause, words, 17, palette.darker(palette.BAD, 0.4), bold=True)


class ProblemList:
    def __init__(self, app: App, stage: Stage, remedies: Remedies) -> None:
        self.remedies = remedies
        self._found: tuple[object, dict[Problem, Remedy | None]] = (None, {})
        self.app, self.stage, self.pager = app, stage, Pager("problems")

    def draw(self, hud: Hud, box: Rect) -> None:
        document = self.stage.bench.document
        found = document.draft.last_checked.problems
        problems, errors = sorted(found, key=lambda problem: problem.severity), len(found.errors)
        hud.panel(box)
        head, body = box.inset(10, 8).split_y(30, 4)
        if not problems:
            self._draw_all_clear(hud, box)
            return
        title = tr_count("{count} warning", "{count} warnings", len(problems))
        if errors:
            title = tr_count("{count} thing to mend", "{count} things to mend", errors)
        hud.text(title, head.inset(4, 0), 18, palette.BAD if errors else palette.INK, bold=True)
        rows = []
        for index, problem in enumerate(problems):
            remedy = self._remedy(problem)
            words = remedy.words if remedy else sentence(problem, document.path)
            lines = min(MOST_LINES, len(wrapped(words, body.width - INDENT - 4, SIZE)))
            height = max(28, lines * SIZE * LINE_HEIGHT + 10) + (BUTTON + 8 if remedy else 0)
            rows.append(((index, problem, words, remedy), height))
        for (index, problem, words, remedy), row in self.pager.lay_out(hud, body, rows):
            if hud.control(f"problem-{index}", row, remedy.act if remedy else self._list_all):
                hud.box(row, fill=palette.CARD, rounding=8)
            marks.badge(hud, (row.x + 13, row.y + 14), problem.severity == "error", 9)
            room = row.inset(0, 4).split_x(INDENT)[1].split_x(-4)[0]
            if remedy:
                room, foot = room.split_y(-BUTTON - 4, 2)
                width = min(foot.width, text_width(remedy.label, 14, True) + 32)
                button = foot.split_x(width)[0].split_y(BUTTON)[0]
                hud.button(f"mend-{index}", remedy.label, button, remedy.act, size=14)
            hud.text(words, room, SIZE, top=True)

    def _remedy(self, problem: Problem) -> Remedy | None:
        bench = self.stage.bench
        if not bench.editable:
            return None
        if self._found[0] is not bench.things:
            self._found = (bench.things, {})
        if problem not in self._found[1]:
            self._found[1][problem] = self.remedies.of(problem)
        return self._found[1][problem]

    def _draw_all_clear(self, hud: Hud, box: Rect) -> None:
        x, y = box.centre[0], box.centre[1] - 34
        draw_verdict(hud, (x, y), 25, good=True)
        title, words = Rect(box.x + 16, y + 32, box.width - 32, 70).split_y(28)
        hud.text(tr("Ready to race"), title, 20, bold=True, align="centre")
        hud.text(tr("No problems found."), words, 15, palette.SOFT_INK, align="centre", top=True)

    def refuse(self) -> None:
        """Say what keeps the track from being played or shared, and lead to the first cure."""
        document = self.stage.bench.document
        found = {problem: self._remedy(problem) for problem in document.draft.problems.errors}
        words = [cure.words if cure else sentence(p, document.path) for p, cure in found.items()]

        def mend(remedy: Remedy) -> None:
            self.app.pop()
            remedy.act()

        first = next(filter(None, found.values()), None)
        button = ("mend", first.label, partial(mend, first)) if first else None
        self.app.push(Reading(self.app, tr("Not ready to race yet"), words, button))

    def _list_all(self) -> None:
        document = self.stage.bench.document
        self.app.push(problems_page(self.app, document.path.name, document.draft.problems))
