"""Keeps a match that cannot be autosaved, as on a full disk, from being lost unawares."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.play.host.host import Host
from game.play.recording.saves import save_as
from game.ui.app import App
from game.ui.screens.dialogs.folders import ChooseFolder
from game.ui.screens.dialogs.questions import AskChoice
from game.words import tr


class SaveGuard:
    def __init__(self, app: App, host: Host) -> None:
        self._app, self._host = app, host
        self._copied: tuple[tuple[int, int], Path] | None = None

    @property
    def failure(self) -> str | None:
        return self._host.save_failure

    @property
    def copy(self) -> Path | None:
        """Where the player has saved the match as it stands now."""
        return self._copied[1] if self._copied and self._copied[0] == self._now else None

    @property
    def _now(self) -> tuple[int, int]:
        return self._host.revision, self._host.moment

    def before_leaving(self, then: Callable[[], object]) -> None:
        if self.failure:
            self._host.save()  # there may be room again
        if not self.failure or self.copy:
            then()
            return
        self._app.push(
            AskChoice(
                self._app,
                tr("This game is not saved"),
                self.failure + "\n" + tr("Save it in another place, or make room and try again."),
                ("elsewhere", tr("Save elsewhere"), partial(self.save_elsewhere, then)),
                ("retry", tr("Try again"), partial(self.before_leaving, then)),
                ("discard", tr("Do not save"), then),
                ("stay", tr("Cancel"), None),
                default="elsewhere",
            )
        )

    def save_elsewhere(self, then: Callable[[], object] | None = None) -> None:
        self._app.push(ChooseFolder(self._app, tr("Save it where?"), partial(self._save_in, then)))

    def _save_in(self, then: Callable[[], object] | None, folder: Path) -> None:
        recording = self._host.recording
        path = save_as(recording, recording.track.name, folder)
        self._copied = self._now, path
        said = tr("Your match is saved in {path}.", path=path)
        how = tr("To open it, drop it on this window, or choose Saves and then Open a file.")
        done = ("accept", tr("OK"), then)
        self._app.push(AskChoice(self._app, tr("Saved"), f"{said}\n{how}", done, default="accept"))
