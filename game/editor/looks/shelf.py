"""The palette's tab for looks. It has a page for each kind, and takes dropped pictures."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.art import palette
from game.art.canvas import Canvas
from game.editor.looks.background import kept_under_road
from game.editor.looks.background_page import BackgroundPage
from game.editor.looks.grounds import GroundPage
from game.editor.looks.importing import Importer, Save, is_picture
from game.editor.looks.page import LooksPage
from game.editor.looks.scenery import SceneryPage
from game.editor.looks.themes import ThemePage
from game.editor.panels.add_on import AddOn
from game.editor.panels.toolbox import Shelf, Toolbox
from game.editor.tools.tool import Tool
from game.engine.geometry import Point, Rect
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskChoice
from game.view.hud import Hud
from game.words import tr

TABS = 28


class Looks(Shelf, AddOn):
    def __init__(self, app: App, toolbox: Toolbox, save: Save) -> None:
        super().__init__("looks", tr("Looks"))
        self.app, self.toolbox, self.bench = app, toolbox, toolbox.stage.bench
        self.bench.follow_ups.append(kept_under_road)
        importer = Importer(app, self.bench.document, save)
        self.scenery = SceneryPage(app, toolbox, self.pager, importer)
        self.background = BackgroundPage(app, toolbox, self.pager, importer)
        themes, grounds = ThemePage(app, toolbox, self.pager), GroundPage(app, toolbox, self.pager)
        self._pages: list[LooksPage] = [themes, grounds, self.scenery, self.background]
        self.page, self._chosen = self._pages[0], ""

    @property
    def pages(self) -> list[LooksPage]:
        return [page for page in self._pages if self.bench.shown and page.applies()]

    def tools(self) -> list[Tool]:
        return [tool for page in self.pages for tool in page.tools()]

    def turn_to(self, page: LooksPage) -> None:
        self.toolbox.shelf, self.page, self.pager.page = self, page, 0
        page.on_turned_to()

    def page_for(self, key: str) -> tuple[str, Callable[[], None]] | None:
        page = {"theme": self._pages[0], "background": self.background}.get(key)
        return (page.title, partial(self.turn_to, page)) if page else None

    def draw(self, hud: Hud, box: Rect) -> None:
        if not (pages := self.pages):
            return
        if self._chosen != (chosen := self.toolbox.stage.tool.id):
            holding = (page for page in pages if any(tool.id == chosen for tool in page.tools()))
            self._chosen, self.page = chosen, next(holding, self.page)
        self.page = self.page if self.page in pages else pages[0]
        tabs, body = box.split_y(TABS, 8)
        hud.box(tabs, fill=palette.CARD, rounding=8)
        for page, cell in zip(pages, tabs.inset(2).columns(len(pages), 2), strict=True):
            pointed = hud.control(f"looks-{page.id}", cell, partial(self.turn_to, page))
            shown = page is self.page
            if shown or pointed:
                hud.box(cell, fill=palette.INK if shown else palette.WHITE, rounding=6)
            ink = palette.WHITE if shown else palette.INK
            hud.text(page.title, cell.inset(2, 1), 13, ink, bold=True, align="centre")
        self.page.draw(hud, body)

    def update(self, seconds: float) -> bool:
        return self.toolbox.shelf is self and self.page in self.pages and self.page.update()

    def overlay(self, canvas: Canvas) -> None:
        stage = self.toolbox.stage
        if stage.tool is self.background.mover and self.bench.editable:
            self.background.mover.draw_handles(canvas, stage.pointer)

    def on_drop(self, path: Path, point: Point | None) -> bool:
        if not (is_picture(path) and self.bench.editable):
            return False
        self.app.push(
            AskChoice(
                self.app,
                tr("Use this picture"),
                tr("What shall {file} be?", file=path.name),
                ("as-scenery", tr("Scenery"), partial(self._as_scenery, path, point)),
                ("as-background", tr("The board"), partial(self._as_background, path, False)),
                ("to-trace", tr("A guide to trace"), partial(self._as_background, path, True)),
                ("cancel", tr("Cancel"), None),
            )
        )
        return True

    def _as_scenery(self, path: Path, point: Point | None) -> None:
        self.turn_to(self.scenery)
        self.scenery.take(path, point or self.toolbox.stage.camera.centre)

    def _as_background(self, path: Path, trace: bool) -> None:
        self.turn_to(self.background)
        self.background.take(path, trace=trace)
