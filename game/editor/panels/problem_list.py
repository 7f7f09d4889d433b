"""What `check` says about the track as it now is."""

from functools import partial
from pathlib import Path

from game.art import palette
from game.art.raster.lettering import LINE_HEIGHT, wrapped
from game.editor.document import Document
from game.editor.drawing import marks
from game.editor.panels.paging import Pager
from game.editor.panels.stage import Stage
from game.engine.geometry import Rect
from game.formats.problems import Problem
from game.ui.app import App
from game.ui.screens.dialogs.reading import problems_page
from game.view.hud import Hud
from game.words import tr, tr_count

SIZE, INDENT, MOST_LINES = 13.5, 28, 8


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
    def __init__(self, app: App, stage: Stage) -> None:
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
            words = sentence(problem, document.path)
            lines = min(MOST_LINES, len(wrapped(words, body.width - INDENT - 4, SIZE)))
            rows.append(((index, problem, words), max(28, lines * SIZE * LINE_HEIGHT + 10)))
        for (index, problem, words), row in self.pager.lay_out(hud, body, rows):
            if hud.control(f"problem-{index}", row, partial(self._go_to, problem)):
                hud.box(row, fill=palette.CARD, rounding=8)
            marks.badge(hud, (row.x + 13, row.y + 14), problem.severity == "error", 9)
            hud.text(words, row.inset(0, 4).split_x(INDENT)[1].split_x(-4)[0], SIZE, top=True)

    def _draw_all_clear(self, hud: Hud, box: Rect) -> None:
        x, y = box.centre[0], box.centre[1] - 34
        hud.circle((x, y), 24, fill=palette.GOOD)
        hud.line([(x - 11, y + 1), (x - 3, y + 9), (x + 11, y - 8)], stroke=palette.WHITE, width=5)
        title, words = Rect(box.x + 16, y + 32, box.width - 32, 70).split_y(28)
        hud.text(tr("Ready to race"), title, 20, bold=True, align="centre")
        hud.text(tr("No problems found."), words, 15, palette.SOFT_INK, align="centre", top=True)

    def _go_to(self, problem: Problem) -> None:
        bench, document = self.stage.bench, self.stage.bench.document
        spot = bench.things.spots.get(problem) if bench.editable else None
        if spot is None:
            self.app.push(problems_page(self.app, document.path.name, document.draft.problems))
            return
        culprit = bench.things.culprit(problem)
        bench.selected, self.app.focus = culprit.path if culprit else None, None
        self.stage.show(spot)
