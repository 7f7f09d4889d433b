"""The way from the menu to the editor, which is built on the window and so is imported late."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App


def edit(app: "App", path: Path) -> None:
    from game import editor

    editor.open_editor(app, path)


def new_track(app: "App") -> None:
    from game import editor

    editor.open_new_track(app)
