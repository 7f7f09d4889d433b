"""Where the menu's buttons and cards lead. The menu imports this at the first click."""

from collections.abc import Callable
from pathlib import Path

from game.content.loader import Entry
from game.ui.app import App
from game.ui.screens.dialogs.settings import SettingsScreen
from game.ui.screens.match.loading import open_save
from game.ui.screens.menu.cups import Cups
from game.ui.screens.menu.lessons import Lessons
from game.ui.screens.menu.opening import open_track
from game.ui.screens.menu.saved_games import SavedGames
from game.ui.screens.mods.mod_list import ModsScreen
from game.ui.screens.screen import Screen

SCREENS: dict[str, Callable[[App], Screen]] = {
    "learn": Lessons,
    "cups": Cups,
    "saved": SavedGames,
    "mods": ModsScreen,
    "settings": SettingsScreen,
}


def go(app: App, where: str | Path | Entry) -> None:
    """To a screen by its button's id, to a save, or to a track."""
    if isinstance(where, Entry):
        open_track(app, where)
    elif isinstance(where, Path):
        open_save(app, where)
    elif where == "new-track":
        app.editor.open_new_track(app)
    else:
        app.push(SCREENS[where](app))
