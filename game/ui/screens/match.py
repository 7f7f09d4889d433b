"""The match screen: people and bots take turns, and every action is saved."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Self

from game.art import palette
from game.engine.geometry import Rect
from game.engine.match import Start
from game.engine.track import Track
from game.formats.problems import BadInput
from game.play.recording import Recording
from game.play.saves import Autosave
from game.play.seats import Seat
from game.ui.director import Director
from game.ui.screens import match_panels
from game.ui.screens.board_screen import BoardScreen, Tool
from game.ui.screens.cover import Cover
from game.ui.screens.mods_trust import when_trusted
from game.ui.screens.pause import Pause
from game.ui.screens.results import Results
from game.ui.watch import Watch
from game.view.hud import Hud
from game.words import tr

if TYPE_CHECKING:
    from game.ui.app import App

SECONDS_BEFORE_RESULTS = 0.5
FAST_BOTS = 4


def new_recording(track: Track, seats: Sequence[Seat], seed: int | None = None) -> Recording:
    start = Start([seat.racer_id for seat in seats], secrets.randbits(52) if seed is None else seed)
    return Recording.begin(track, seats, start)


def start_match(app: "App", track: Track, seats: Sequence[Seat], seed: int | None = None) -> None:
    when_trusted(app, track, lambda trusted: app.home(MatchScreen(app, trusted, seats, seed)))


class MatchScreen(BoardScreen):
    keeps_saves: ClassVar[bool] = True

    def __init__(
        self, app: "App", track: Track, seats: Sequence[Seat], seed: int | None = None
    ) -> None:
        self._direct(app, Director(new_recording(track, seats, seed)))

    @classmethod
    def resuming(cls, app: "App", recording: Recording, path: Path | None = None) -> Self:
        screen = cls.__new__(cls)
        screen._direct(app, Director(recording), path)
        return screen

    def _direct(self, app: "App", director: Director, path: Path | None = None) -> None:
        BoardScreen.__init__(self, app, director)
        self.director = director
        self.autosave = Autosave(director.recording, path)
        self._until_results = SECONDS_BEFORE_RESULTS
        self._scripts = Watch(app)
        self._unsaved: str | None = None
        director.on_change = self.save

    def save(self) -> None:
        """A failure is shown, and does not stop the game."""
        try:
            if self.keeps_saves:
                self.autosave.write()
            self._unsaved = None
        except BadInput as error:
            cause = str(error).removeprefix("error: ")
            self._unsaved = tr("This game is not being saved: {cause}", cause=cause)

    def restart(self) -> None:
        self.app.home(MatchScreen(self.app, self.director.track, self.director.seats))

    def switch_off(self, script: str) -> None:
        self._go_on_with(self.director.track.without_script(script))

    def reload_scripts(self) -> None:
        self.app.use(self.app.loader.reloaded())
        self.director.start_over()
        when_trusted(self.app, self.app.loader.rescripted(self.director.track), self._go_on_with)

    def _go_on_with(self, track: Track) -> None:
        self.director.recording.go_on_with(track)
        self.director.start_over()

    def update(self, seconds: float) -> bool:
        director, settings = self.director, self.app.settings
        if director.track.scripts and not director.animating and self._scripts.changed(seconds):
            self.reload_scripts()
            return True
        speed = settings.speed * (settings.bot_speed if director.bots_turn else 1)
        changed = director.update(seconds * speed)
        if director.covered:
            self.app.push(Cover(self.app, director))
        elif not director.over:
            self._until_results = SECONDS_BEFORE_RESULTS
        elif self._until_results > 0:
            self._until_results -= seconds
            if self._until_results <= 0:
                self._show_results()
        return super().update(seconds) or changed

    def _show_results(self) -> None:
        self.app.push(Results(self.app, self.director.recording, self.view, self.restart))

    def _pause(self) -> None:
        self.save()  # the pause menu promises Continue, even before the first action
        self.app.push(Pause(self.app, self.director.recording, self.restart))

    def _undo_moment(self) -> int | None:
        return self.director.recording.undo_moment(past_chance=self.app.settings.practice)

    def tools(self) -> list[Tool]:
        director, moment = self.director, self._undo_moment()
        undo = None if moment is None else partial(director.rewind, moment)
        hint = None if self.view.acting is None else director.ask_for_hint
        fast = self.app.settings.bot_speed > 1
        hurry = partial(self.app.change_settings, bot_speed=1 if fast else FAST_BOTS)
        limit = tr("Take back your last action, unless a roll, a flick or a reveal came since.")
        return [
            Tool("undo", tr("Undo (U)"), limit, "u", undo),
            Tool("hint", tr("Hint (H)"), tr("Ask what a bot would do."), "h", hint),
            Tool("fast", tr("Fast bots (F)"), tr("Speed up the bots' turns."), "f", hurry, fast),
            Tool(
                "pause",
                tr("Pause (Esc)"),
                tr("Save, change settings or leave."),
                "escape",
                self._pause,
            ),
        ]

    def draw(self, hud: Hud, area: Rect) -> None:
        super().draw(hud, area)
        board, hint = self.camera.box, self.view.hint
        if hint and self.view.acting is not None:
            button = match_panels.draw_hint(hud, self.view.advice(hint), self.beside_name)
            do_it = partial(self.director.submit, hint)
            hud.button("follow-hint", tr("Do it (H)"), button, do_it, size=16)
        elif self._unsaved:
            match_panels.draw_notice(hud, (self._unsaved, palette.BAD), board.split_y(-52)[1])

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        if self.director.over and self._until_results <= 0:
            button = Rect.around(box.centre, 260, 54)
            hud.button("results", tr("Show the results"), button, self._show_results, primary=True)
        else:
            super().draw_tray(hud, box)

    def on_key(self, key: str, shift: bool) -> bool:
        director = self.director
        if director.animating and key in ("space", "enter"):
            director.skip()
        elif key == "h" and self.view.hint:
            director.submit(self.view.hint)
        elif key == "ctrl+z" and (moment := self._undo_moment()) is not None:
            director.rewind(moment)
        else:
            return super().on_key(key, shift)
        return True
