"""The editor's top bar: the track's name, and the buttons for the whole of it."""

from collections.abc import Callable
from functools import partial

from game.art import palette
from game.editor.looks.shelf import Looks
from game.editor.panels.add_on import AddOn
from game.editor.panels.stage import ZOOM_STEP, Stage
from game.editor.panels.toolbox import Toolbox
from game.editor.playtest.session import Playtest
from game.editor.screens.drive import start_drive
from game.editor.screens.filing import Filing
from game.editor.screens.guide import open_guide
from game.editor.screens.sharing import share
from game.engine.geometry import Rect
from game.ui.app import App
from game.view.hud import Hud
from game.words import tr


class Bar:
    def __init__(
        self, app: App, stage: Stage, filing: Filing, toolbox: Toolbox, refuse: Callable[[], None]
    ) -> None:
        """`refuse` says why a track with errors cannot be raced or shared."""
        self.app, self.stage, self.filing, self.toolbox = app, stage, filing, toolbox
        self.bench, self.document, self.refuse = stage.bench, filing.document, refuse
        self.playtest = Playtest(app, stage, refuse)
        looks = Looks(app, toolbox, filing.save)
        toolbox.shelves.append(looks)
        self.add_ons: list[AddOn] = [looks, self.playtest]

    def draw(self, hud: Hud, box: Rect) -> None:
        hud.box(box, fill=palette.DEEP_FELT)
        document, camera = self.document, self.stage.camera
        back, rest = box.inset(10).moved(0, -1).split_x(84, 14)
        hud.button("back", tr("Back"), back, partial(self.filing.leave, self.app.pop), size=16)
        wider = partial(camera.zoom_by, ZOOM_STEP**-2) if camera.zoom > 1 else None
        undo = partial(self.stage.travel, back=True) if document.past else None
        redo = partial(self.stage.travel, back=False) if document.future else None
        x_ray = partial(setattr, self.stage, "x_ray", not self.stage.x_ray)
        buttons = [
            ("undo", tr("Undo"), 84, 5, undo, None),
            ("redo", tr("Redo"), 84, 18, redo, "ctrl+y"),
            ("zoom-out", "−", 38, 5, wider, "minus"),
            ("zoom-in", "+", 38, 5, partial(camera.zoom_by, ZOOM_STEP**2), "plus"),
            ("x-ray", tr("X-ray"), 74, 5, x_ray, "f3"),
            ("help", tr("Help"), 66, 18, partial(open_guide, self.app), "f1"),
            ("save", tr("Save"), 92, 8, self.filing.save if document.text else None, "ctrl+s"),
            ("playtest", tr("Playtest"), 92, 8, self.playtest.start, "f6"),
            ("share", tr("Share"), 84, 8, self._share, "ctrl+e"),
            ("drive", tr("Test drive"), 136, 0, self.drive, "f5"),
        ]
        title, rest = rest.split_x(-sum(button[2] + button[3] for button in buttons), 10)
        self._draw_title(hud, title.inset(0, -4))
        for id, label, width, gap, act, key in buttons:
            cell, rest = rest.split_x(width, gap)
            lit = {"x-ray": self.stage.x_ray, "save": document.unsaved}.get(id, False)
            hud.box(cell, fill=palette.faded(palette.PAPER, 0.6), rounding=10)  # for a greyed one
            hud.button(id, label, cell, act, key=key, size=16, selected=lit, primary=id == "drive")

    def _draw_title(self, hud: Hud, box: Rect) -> None:
        document, things = self.document, self.bench.shown
        name, file = box.split_y(27)
        title = things.draft.value(("name",)) if things else None
        hud.text(str(title or document.path.stem), name, 22, palette.GOLD, bold=True)
        facts = [tr(things.ruleset.name) if things else "", document.path.name]
        if document.is_shipped:
            facts.append(tr("saves as your own copy"))
        if document.unsaved:
            facts.append(tr("not saved"))
        hud.text(" · ".join(fact for fact in facts if fact), file, 14, palette.PAPER)

    def _share(self) -> None:
        self.stage.let_go()
        if self.document.draft.playable:
            share(self.app, self.filing)
        else:
            self.refuse()

    def drive(self, *, watch: bool = False) -> None:
        self.stage.let_go()
        if self.document.draft.playable:
            start_drive(self.app, self.filing, watch=watch)
        else:
            self.refuse()
