"""Where matches are kept: autosaves, named saves and replays, in the user's folder."""

import re
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.folders import files_under, user_folder

if TYPE_CHECKING:
    from game.play.recording import Recording

SUFFIX = ".hairpin"
AUTOSAVES, NAMED, REPLAYS = "autosaves", "saves", "replays"
_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*]')


def stored_in(*folders: str) -> list[Path]:
    """Newest first."""
    dated = []
    for folder in folders:
        for path in files_under(user_folder() / folder, [SUFFIX]):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def save_as(recording: "Recording", name: str) -> Path:
    """A name that is taken gets a number, so that no save is ever overwritten."""
    stem = _UNSAFE.sub("-", name).strip(" .~")[:60] or "game"
    path, number = user_folder() / NAMED / f"{stem}{SUFFIX}", 1
    while path.is_file():
        number += 1
        path = path.with_name(f"{stem} {number}{SUFFIX}")
    recording.save(path)
    return path


class Autosave:
    """Keeps one match on disk. When it ends, its autosave becomes its replay.

    Every sitting writes a file of its own, so two copies of Hairpin never overwrite each other.
    """

    def __init__(self, recording: "Recording", resumed: Path | None = None) -> None:
        self.recording = recording
        track = _UNSAFE.sub("-", recording.track.id.split("/")[-1])[:40]
        self._name = f"{time.strftime('%Y-%m-%d-%H%M')}-{track}-{secrets.token_hex(2)}{SUFFIX}"
        ours = resumed is not None and resumed.parent == user_folder() / AUTOSAVES
        self.path = resumed if ours else None

    def write(self) -> None:
        finished = self.recording.match.finished
        path = user_folder() / (REPLAYS if finished else AUTOSAVES) / self._name
        self.recording.save(path, tight=finished)
        if self.path and self.path != path:
            with suppress(OSError):
                self.path.unlink()
        self.path = path
