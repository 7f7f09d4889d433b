"""Keeps matches in the user's folder: by themselves, or under a name."""

import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

from game.content.folders import user_folder
from game.content.portable import unreserved
from game.play.recording.folders import AUTOSAVES, NAMED, REPLAYS, SUFFIX
from game.play.recording.recording import Recording
from game.play.recording.writing import Journal, write_match

_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*]')


def save_as(recording: Recording, name: str, folder: Path | None = None) -> Path:
    """A name that is taken gets a number, so that no save is ever overwritten."""
    stem = unreserved(_UNSAFE.sub("-", name).strip(" .~")[:60] or "game")
    path, number = (folder or user_folder() / NAMED) / f"{stem}{SUFFIX}", 1
    while path.is_file():
        number += 1
        path = path.with_name(f"{stem} {number}{SUFFIX}")
    write_match(recording, path)
    return path


class Autosave:
    """Keeps one match on disk. When it ends, its autosave becomes its replay.

    Every sitting writes a file of its own, so two copies of Hairpin never overwrite each other.
    """

    def __init__(
        self, recording: Recording, resumed: Path | None = None, *, same_name: bool = False
    ) -> None:
        """With `same_name`, a resumed autosave stays where it is, for a server that restarts."""
        self.recording = recording
        track = _UNSAFE.sub("-", recording.track.id.split("/")[-1])[:40]
        self._name = f"{time.strftime('%Y-%m-%d-%H%M')}-{track}-{secrets.token_hex(2)}{SUFFIX}"
        ours = resumed is not None and resumed.parent == user_folder() / AUTOSAVES
        self.path = resumed if ours else None
        if same_name and self.path:
            self._name = self.path.name
        self._journal: Journal | None = None

    def write(self) -> None:
        finished = self.recording.match.finished
        path = user_folder() / (REPLAYS if finished else AUTOSAVES) / self._name
        if finished:
            write_match(self.recording, path)
        else:
            self._journal = self._journal or Journal(self.recording, path)
            self._journal.write()
        if self.path and self.path != path:
            with suppress(OSError):
                self.path.unlink()
        self.path = path
