"""The match screen: people and bots take turns, and every action is saved."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, Self

from game.art import palette
from game.engine.geometry import Point, Rect
from game.engine.rules.track import Track
from game.play.host.host import Host, new_recording, rematch_of
from game.play.recording.recording import Recording
from game.play.recording.saves import Autosave
from game.play.seats import Seat
from game.ui.app import App
from game.ui.file_watcher import FileWatcher
from game.ui.screens.match.board_screen import BoardScreen, Tool
from game.ui.screens.match.consent import draw_consent
from game.ui.screens.match.cover import Cover
from game.ui.screens.match.panels.notices import draw_notice
from game.ui.screens.match.panels.prompt import draw_hint
from game.ui.screens.match.panels.recap import draw_recap
from game.ui.screens.match.pause import Pause
from game.ui.screens.match.results import Results
from game.ui.screens.match.results.scorekeeper import Scorekeeper
from game.ui.screens.match.save_guard import SaveGuard
from game.ui.screens.mods.trust import when_trusted
from game.view.client import Client
from game.view.hud import Hud
from game.words import tr

SECONDS_BEFORE_RESULTS = 0.5
FAST_BOTS = 4


def start_match(app: App, track: Track, seats: Sequence[Seat], seed: int | None = None) -> None:
    when_trusted(app, track, lambda trusted: MatchScreen(app, trusted, seats, seed).open())


def _host_shown(app: App) -> Host | None:
    return next((screen.host for screen in app.screens if isinstance(screen, MatchScreen)), None)


class MatchScreen(BoardScreen):
    is_for_real: ClassVar[bool] = True
    """Whether it is saved, and counts for records and trophies."""

    def __init__(
        self, app: App, track: Track, seats: Sequence[Seat], seed: int | None = None
    ) -> None:
        self._join(app, Client(self._host(app, new_recording(track, seats, seed))))

    @classmethod
    def resuming(cls, app: App, recording: Recording, path: Path | None = None) -> Self:
        screen = cls.__new__(cls)
        screen._join(app, Client(cls._host(app, recording, path)))
        return screen

    @classmethod
    def _host(cls, app: App, recording: Recording, path: Path | None = None) -> Host:
        return Host(recording, app.bots, Autosave(recording, path) if cls.is_for_real else None)

    def _join(self, app: App, client: Client) -> None:
        BoardScreen.__init__(self, app, client)
        self.client = client
        self._until_results = SECONDS_BEFORE_RESULTS
        self._recap_read: object = None
        self._scripts = FileWatcher(app)
        self._save_guard = SaveGuard(app, client.host)
        self.score = Scorekeeper(app, client.host, counts=self.is_for_real)

    @property
    def host(self) -> Host:
        return self.client.host

    def open(self, *, inviting: bool = True) -> None:
        """Show the match. If it has guests, the player has asked to invite them, or is asked."""
        self.app.home(self)
        if self.host.guests:
            self.show_invitation(listen=inviting)

    def show_invitation(self, *, listen: bool = True) -> None:
        from game.ui.screens.match.invite import Invite  # and with it, the whole server

        self.app.push(dialog := Invite(self.app, self.host, partial(_host_shown, self.app)))
        if listen:
            dialog.listen()

    def before_leaving(self, then: Callable[[], object]) -> None:
        self._save_guard.before_leaving(then)

    def on_close(self) -> None:
        self.host.stop_thinking()

    def restart(self) -> None:
        self.app.home(MatchScreen.resuming(self.app, rematch_of(self.host.recording)))

    def switch_off(self, script: str) -> None:
        self._go_on_with(self.client.track.without_script(script))

    def reload_scripts(self) -> None:
        self.app.use(self.app.loader.reloaded())
        self.host.start_over()
        self.client.follow_host()
        when_trusted(self.app, self.app.loader.rescripted(self.client.track), self._go_on_with)

    def _go_on_with(self, track: Track) -> None:
        self.host.go_on_with(track)
        self.client.follow_host()

    @property
    def pace(self) -> float:
        settings = self.app.settings
        return settings.speed * (settings.bot_speed if self.client.bots_turn else 1)

    def update(self, seconds: float) -> bool:
        client = self.client
        if client.track.scripts and not client.animating and self._scripts.changed(seconds):
            self.reload_scripts()
            return True
        changed = client.update(seconds * self.pace)
        if client.covered:
            self.app.push(Cover(self.app, client))
        elif not client.over:
            self._until_results = SECONDS_BEFORE_RESULTS
        elif self._until_results > 0:
            self._until_results -= seconds
            if self._until_results <= 0:
                self._show_results()
        return super().update(seconds) or changed

    def _show_results(self) -> None:
        self.app.push(Results(self.app, self.host.recording, self.view, self.restart, self.score))

    def _pause(self) -> None:
        self.host.save()  # the pause menu promises Continue, even before the first action
        self.app.push(Pause(self.app, self.host.recording, self.restart, guard=self._save_guard))

    def _undo_moment(self) -> int | None:
        return self.client.undo_moment(past_chance=self.app.settings.practice)

    def _undo(self) -> Callable[[], None] | None:
        host, people = self.host, self.client.people
        if host.guests:
            return partial(host.ask_undo, people) if host.possible_undo(people) else None
        moment = self._undo_moment()
        return None if moment is None else partial(self.client.rewind, moment)

    def tools(self) -> list[Tool]:
        client, undo = self.client, self._undo()
        guests = tr("Show the link, lend a seat to a bot, or remove a guest.")
        invite = Tool("invite", tr("Invite (I)"), guests, "i", self.show_invitation)
        hint = None if self.view.acting is None else client.ask_for_hint
        fast = self.app.settings.bot_speed > 1
        hurry = partial(self.app.change_settings, bot_speed=1 if fast else FAST_BOTS)
        limit = tr("Take back your last action, unless a roll, a flick or a reveal came since.")
        return [
            *([invite] if self.host.guests else []),
            Tool("undo", tr("Undo (U)"), limit, "u", undo),
            Tool("hint", tr("Hint (H)"), tr("Ask what a bot would do, and why."), "h", hint),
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
            reason = self.client.hint_reason
            button = draw_hint(hud, self.view.advice(hint), reason, self.beside_name)
            do_it = partial(self.client.submit, hint)
            hud.button("follow-hint", tr("Do it (H)"), button, do_it, size=16)
        elif self.host.save_failure:
            draw_notice(hud, (self.host.save_failure, palette.BAD), board.split_y(-52)[1])
        if self._recap_read != self._decision and (recap := self.client.recap):
            points = self._subject.points if self._subject else ()
            points = points or [piece.at for piece in self.view.pieces.values()]
            sights = list(map(self.director.goal.to_screen, points))
            draw_recap(hud, recap, board, sights, self._close_recap)
        draw_consent(hud, self.client, board)

    @property
    def _decision(self) -> object:
        return self.host.revision, self.client.moment, self.view.acting

    def _close_recap(self) -> None:
        self._recap_read = self._decision

    def on_press(self, point: Point) -> None:
        if self.camera.box.contains(point):
            self._close_recap()
        super().on_press(point)

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        if self.client.over and self._until_results <= 0:
            button = Rect.around(box.centre, 260, 54)
            hud.button("results", tr("Show the results"), button, self._show_results, primary=True)
        else:
            super().draw_tray(hud, box)

    def on_key(self, key: str, shift: bool) -> bool:
        client = self.client
        if client.animating and key in ("space", "enter"):
            client.skip()
        elif key == "h" and self.view.hint:
            client.submit(self.view.hint)
        elif key == "ctrl+z" and (undo := self._undo()):
            undo()
        else:
            return super().on_key(key, shift)
        return True
