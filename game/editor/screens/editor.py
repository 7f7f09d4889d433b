"""The editor: tools on the left, the board in the middle, settings and problems on the right."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.editor.document import Document
from game.editor.panels import status
from game.editor.panels.arranger import Arranger
from game.editor.panels.inspector import Inspector
from game.editor.panels.problem_list import ProblemList, draw_breakage
from game.editor.panels.remedies import Remedies
from game.editor.panels.stage import ZOOM_STEP, Stage
from game.editor.panels.toolbox import Toolbox
from game.editor.screens.filing import Filing
from game.editor.screens.top_bar import Bar
from game.editor.tools.picking import Select
from game.editor.tools.tool import Option, Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect
from game.ui.app import App
from game.ui.page import Board
from game.ui.screens.screen import Screen
from game.view.hud import Hud
from game.words import tr

BAR, GAP, TOOLBOX, SIDEBAR, PROBLEMS = 58, 10, 244, 268, 250
FEW_PROBLEMS = 170
"""Their height while a body is tuned, which has many settings."""


class Editor(Screen):
    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self.document = Document(path, app.loader)
        self.filing = Filing(app, self.document, self._say)
        self.bench = Workbench(self.document, self.filing.ask_for_map)
        self.stage = Stage(self.bench)
        self.toolbox = Toolbox(self.stage, self._choose)
        self.arranger = Arranger(app, self.stage)
        self.inspector = Inspector(app, self.bench, self.arranger.delete)
        self.problems = ProblemList(app, self.stage, Remedies(self.toolbox, self.inspector))
        self.bar = Bar(app, self.stage, self.filing, self.toolbox, self.problems.refuse)
        self.add_ons = self.stage.add_ons = self.bar.add_ons

    def _say(self, notice: str) -> None:
        self.bench.notice = notice

    def _choose(self, tool: Tool) -> None:
        self.stage.choose(tool)
        self.app.focus = None  # the arrows go back to the board

    def update(self, seconds: float) -> bool:
        if changed := self.filing.watch(seconds):
            self.bench.notice = tr("Reloaded.") if self.bench.editable else None
        for add_on in self.add_ons:
            changed |= add_on.update(seconds)
        return (not self.stage.holding and self.bench.catch_up(seconds)) or changed

    def before_leaving(self, then: Callable[[], object]) -> None:
        self.filing.leave(then)

    def on_close(self) -> None:
        for add_on in self.add_ons:
            add_on.on_close()

    def on_drop(self, path: Path, point: Point) -> bool:
        camera = self.stage.camera
        on_board = camera.to_board(point) if camera.box.contains(point) else None
        return any(add_on.on_drop(path, on_board) for add_on in self.add_ons)

    def rescue(self) -> str | None:
        return self.filing.rescue()

    def board(self, area: Rect) -> Board | None:
        return self.stage.board(self.app.screen is self)

    def draw(self, hud: Hud, area: Rect) -> None:
        bar, rest = area.split_y(BAR)
        tools, rest = rest.inset(GAP).split_x(TOOLBOX, GAP)
        middle, sidebar = rest.split_x(-SIDEBAR, GAP)
        board, below = middle.split_y(-status.HEIGHT, GAP)
        settings, problems = sidebar.split_y(
            -(FEW_PROBLEMS if self.bench.member else PROBLEMS), GAP
        )
        self.stage.lay_out(board, self.app.pointer)
        self.toolbox.draw(hud, tools)
        self.inspector.draw(hud, settings)
        self.problems.draw(hud, problems)
        self.bar.draw(hud, bar)
        status.draw_status(hud, self.stage, self._options(), below)
        for add_on in self.add_ons:
            add_on.draw_over(hud, board, sidebar)
        if self.document.fault or not self.bench.editable:
            draw_breakage(hud, self.document, board)

    def _options(self) -> list[Option]:
        if not self.bench.editable:
            return []
        tool = self.stage.tool
        if tool.id != "select":
            return tool.options()
        first, *rest = self.arranger.options()
        return [*tool.options(), replace(first, apart=True), *rest]

    def on_paste(self, text: str) -> bool:
        if self.bench.editable:
            self.arranger.paste(text)
        return True

    def on_key(self, key: str, shift: bool) -> bool:
        if key == "escape":
            self._step_back()
        elif key == "ctrl+z":
            self.stage.travel(back=not shift)
        elif key == "f5":
            self.bar.drive(watch=shift)
        elif self.bench.editable and self._edit_by_key(key):
            self.app.focus = None
        else:
            return self.app.focus is None and self.stage.on_key(key, shift)
        return True

    def _edit_by_key(self, key: str) -> bool:
        bench, stage, chosen = self.bench, self.stage, self.bench.selection
        tools = self.toolbox.tools()
        if key in ("q", "e"):
            steps = -1 if key == "q" else 1
            if stage.tool.turn_labels():
                stage.tool.turn(steps)
            else:
                self.arranger.turn(steps)
        elif key in ("delete", "backspace"):
            if not chosen and (bench.chosen or bench.hexes):
                self.arranger.delete()
            elif thing := chosen or (stage.pointer and stage.tool.thing_at(stage.pointer)):
                bench.delete(thing)
        elif key in ("pageup", "pagedown"):
            stage.select_next(-1 if key == "pageup" else 1)
        elif key in ("a", "d") and tools:
            now = next((i for i, tool in enumerate(tools) if tool.id == stage.tool.id), 0)
            stage.choose(tools[(now + (1 if key == "d" else -1)) % len(tools)])
        else:
            return self.arranger.on_key(key)
        return True

    def _step_back(self) -> None:
        """Escape undoes one degree of commitment at a time, and only then leaves."""
        if self.stage.let_go():
            return
        if self.app.focus:
            self.app.focus = None
        elif self.bench.paths or self.bench.hexes or self.stage.tool.id != "select":
            self.stage.choose(Select(self.bench))
        elif not any(add_on.step_back() for add_on in self.add_ons):
            self.filing.leave(self.app.pop)

    def on_press(self, point: Point) -> None:
        self.stage.press(point, self.app.shift)

    def on_drag(self, point: Point) -> None:
        self.stage.drag(point)

    def on_release(self, point: Point) -> None:
        self.stage.release(point)

    def on_right_click(self, point: Point) -> None:
        self.stage.right_click(point)

    def on_scroll(self, steps: float) -> None:
        pointer = self.app.pointer
        for panel in (self.toolbox, self.inspector, self.problems):
            if pointer and panel.pager.box.contains(pointer):
                panel.pager.turn(1 if steps < 0 else -1)
                return
        self.stage.camera.zoom_by(ZOOM_STEP ** max(-3, min(3, steps)), pointer)
