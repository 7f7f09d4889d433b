"""Chooses a folder to write in: a usual one, another drive, or any that is typed."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from platformdirs import user_desktop_path, user_documents_path

from game.engine.geometry import Rect
from game.formats.problems import BadInput
from game.ui.app import App
from game.ui.screens.dialogs.picker import Picker, Row
from game.ui.screens.dialogs.questions import ask_for_path
from game.ui.screens.dialogs.reading import Reading
from game.view.hud import Hud
from game.words import tr


class ChooseFolder(Picker[tuple[Path, int]]):
    """If `then` raises `BadInput`, the dialog comes back under the reason."""

    def __init__(self, app: App, title: str, then: Callable[[Path], object]) -> None:
        super().__init__(app, title, _roomiest_first(usual_folders()))
        self._then = then

    def row(self, item: tuple[Path, int], number: int) -> Row:
        folder, free = item
        size = f"{free // 10**9} GB" if free >= 10**10 else f"{free // 10**6} MB"
        room = tr("{size} free", size=size)
        button = (f"folder-{number}", tr("Save here"), partial(self._choose, folder))
        return Row("countryside/flag", str(folder), room, [button])

    def draw_footer(self, hud: Hud, box: Rect) -> None:
        ask = partial(ask_for_path, self.app, self.title, tr("A folder"), self._choose)
        hud.button("type-path", tr("Type a path"), box.split_x(215)[0], ask)

    def _choose(self, folder: Path) -> None:
        self.app.pop()
        try:
            self._then(folder)
        except BadInput as error:
            self.app.push(self)
            self.app.push(Reading(self.app, tr("Not saved"), [str(error)]))


def usual_folders() -> list[Path]:
    folders = [user_documents_path(), user_desktop_path(), Path.home()]
    if sys.platform == "win32":
        return [*folders, *(Path(f"{letter}:\\") for letter in ascii_uppercase[3:])]
    for drives in ("Volumes/*", "media/*", "media/*/*", "run/media/*/*"):
        with suppress(OSError):
            folders += filter(os.path.ismount, sorted(Path("/").glob(drives)))
    return folders


def _roomiest_first(folders: list[Path]) -> list[tuple[Path, int]]:
    found = []
    for folder in dict.fromkeys(folders):
        with suppress(OSError):
            if os.access(folder, os.W_OK):
                found.append((folder, shutil.disk_usage(folder).free))
    return sorted(found, key=lambda place: -(place[1] // 10**6))
