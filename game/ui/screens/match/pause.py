"""The pause menu."""

from collections.abc import Callable
from dataclasses import replace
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
from game.ui.screens.match.save_guard import SaveGuard
from game.ui.screens.profiles.help import SeatHelp
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import tr


class Pause(Dialog):
    def __init__(
        self,
        app: App,
        recording: Recording,
        restart: Callable[[], None],
        can_save: bool = True,
        guard: SaveGuard | None = None,
    ) -> None:
        super().__init__(app)
        self.recording, self.restart, self.can_save = recording, restart, can_save
        self.guard, self.note = guard, ""

    def on_show(self) -> None:
        """Settings may have changed the players' help."""
        seats = self.recording.seats
        for index, seat in enumerate(seats):
            if seat.profile and (profile := self.app.profiles.all.get(seat.profile)):
                seats[index] = replace(seat, help=profile.help)

    def _ask_for_help(self, seat: int) -> None:
        note = tr("Less wobble counts from the next race on.")
        self.app.push(SeatHelp(self.app, self.recording.seats, seat, note))

    def _outlook(self) -> tuple[str, str]:
        """What leaving would do, and the colour to say it in."""
        guard = self.guard
        if guard and guard.failure and guard.copy:
            return tr("Your match is saved in {path}.", path=guard.copy), palette.SOFT_INK
        if guard and guard.failure:
            return tr("This game is not being saved. Leaving now would lose it."), palette.BAD
        promise = tr("You can leave at any time: Continue brings you back.")
        return self.note or (promise if self.can_save else ""), palette.SOFT_INK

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
        buttons, note = self.frame(hud, area, 440, 590, tr("Paused")).split_y(-44, 10)
        resume, rules, save, help, settings, restart, leave = buttons.rows(7, 12)
        read = partial(open_rules, app, self.recording.track)
        hud.button("resume", tr("Play on"), resume, app.pop, primary=True, key="escape", size=22)
        hud.button("rules", tr("How to play"), rules, read, key="f1")
        if self.guard and self.guard.failure:
            hud.button("save", tr("Save elsewhere"), save, self.guard.save_elsewhere)
        else:
            name = self._ask_name if self.can_save else None
            hud.button("save", tr("Save with a name"), save, name)
        people = [index for index, seat in enumerate(self.recording.seats) if seat.is_person]
        ask = partial(self._ask_for_help, people[0]) if people else None
        hud.button("help", tr("Help for a player"), help, ask)
        hud.button("settings", tr("Settings"), settings, lambda: app.push(SettingsScreen(app)))
        again = None if self.recording.cup else partial(app.when_free_to_leave, self.restart)
        hud.button("restart", tr("Start again"), restart, again)
        hud.button(
            "menu", tr("Leave to the menu"), leave, partial(app.when_free_to_leave, app.home)
        )
        words, colour = self._outlook()
        hud.text(words, note, 15, colour, align="centre")
