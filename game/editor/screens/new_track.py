"""Asks which game a new track is for, and what it is called."""

from functools import partial
from pathlib import Path

from game.art import palette
from game.art.still import still
from game.editor.panels.paging import Pager
from game.editor.screens.editor import Editor
from game.editor.starters import LONGEST_NAME, new_track, starter_of
from game.engine.geometry import Rect
from game.engine.rules.ruleset import RULESETS
from game.engine.rules.track import Track
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskText
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import tr

COLUMNS, CARD = 3, 232


class NewTrack(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        paths = (starter_of(ruleset, app.loader) for ruleset in RULESETS.values())
        found = [
            (track, path) for path in paths if path and (track := app.loader.entry(path).track)
        ]
        self.starters = sorted(found, key=lambda pair: pair[0].game.order)
        self.pager = Pager("games")

    def on_scroll(self, steps: float) -> None:
        self.pager.turn(1 if steps < 0 else -1)

    def draw(self, hud: Hud, area: Rect) -> None:
        body = self.frame(hud, area, 920, 660, tr("A new track for which game?"))
        cards, buttons = body.split_y(-46, 10)
        firsts = range(0, len(self.starters), COLUMNS)
        rows = [(self.starters[first : first + COLUMNS], CARD + 14.0) for first in firsts]
        for starters, row in self.pager.lay_out(hud, cards._replace(height=2 * CARD + 56), rows):
            cells = row.split_y(CARD)[0].columns(len(starters), 14, (row.width - 28) / COLUMNS)
            for (track, path), cell in zip(starters, cells, strict=True):
                self._draw_card(hud, track, path, cell)
        hud.button("cancel", tr("Cancel"), buttons.split_x(140)[0], self.app.pop, key="escape")

    def _draw_card(self, hud: Hud, track: Track, path: Path, box: Rect) -> None:
        pointed = hud.control(f"new-{track.ruleset.id}", box, partial(self._ask_name, track, path))
        hud.panel(box, palette.CARD, palette.GOLD if pointed else None)
        picture, name = box.inset(10).split_y(-30, 6)
        hud.inset(track.derived(still), track.layout.bounds, picture, 9)
        hud.text(tr(track.ruleset.name), name, 20, bold=True, align="centre")

    def _ask_name(self, track: Track, starter: Path) -> None:
        title, write = tr("What is it called?"), partial(self._open, starter)
        about = tr("It is saved among your own tracks. You can rename it later.")
        ask = AskText(
            self.app, title, write, text=tr(track.name), about=about, longest=LONGEST_NAME
        )
        self.app.push(ask)

    def _open(self, starter: Path, name: str) -> None:
        path = new_track(self.app.loader, starter, name)
        self.app.pop()
        self.app.push(Editor(self.app, path))
