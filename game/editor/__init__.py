"""The track editor. Its screens are imported when they open: `hairpin new` needs no graphics."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App


def open_editor(app: "App", path: Path) -> None:
    """Open any track's file, even one with errors."""
    from game.editor.screens.editor import Editor

    app.push(Editor(app, path))


def open_new_track(app: "App") -> None:
    """Ask which game a new track is for, and open its starter."""
    from game.editor.screens.new_track import NewTrack

    app.push(NewTrack(app))
