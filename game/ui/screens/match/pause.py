"""The pause menu."""

from collections.abc import Callable
from functools import partial

from game.art import palette
from game.engine.geometry import Rect
from game.formats.problems import BadInput
from game.play.recording.recording import Recording
from game.play.recording.saves import save_as
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskText
from game.ui.screens.dialogs.reading import open_rules
from game.ui.screens.dialogs.settings import SettingsScreen
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import tr


class Pause(Dialog):
    def __init__(
        self, app: App, recording: Recording, restart: Callable[[], None], can_save: bool = True
    ) -> None:
        super().__init__(app)
        self.recording, self.restart, self.can_save = recording, restart, can_save
        self.note = tr("You can leave at any time: Continue brings you back.") if can_save else ""

    def _ask_name(self) -> None:
        usual = self.recording.track.name
        self.app.push(AskText(self.app, tr("Name this save"), self._save, suggestion=usual))

    def _save(self, name: str) -> None:
        try:
            path = save_as(self.recording, name or self.recording.track.name)
            self.note = tr("Saved as “{name}”.", name=path.stem)
        except BadInput as error:
            self.note = str(error)

    def draw(self, hud: Hud, area: Rect) -> None:
        app = self.app
        buttons, note = self.frame(hud, area, 440, 530, tr("Paused")).split_y(-44, 10)
        resume, rules, save, settings, restart, leave = buttons.rows(6, 12)
        read = partial(open_rules, app, self.recording.track)
        hud.button("resume", tr("Play on"), resume, app.pop, primary=True, key="escape", size=22)
        hud.button("rules", tr("How to play"), rules, read, key="f1")
        hud.button("save", tr("Save with a name"), save, self._ask_name if self.can_save else None)
        hud.button("settings", tr("Settings"), settings, lambda: app.push(SettingsScreen(app)))
        again = None if self.recording.cup else self.restart
        hud.button("restart", tr("Start again"), restart, again)
        hud.button("menu", tr("Leave to the menu"), leave, app.home)
        hud.text(self.note, note, 15, palette.SOFT_INK, align="centre")
