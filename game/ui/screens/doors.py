"""Where the menu's buttons and cards lead. The menu imports this at the first click."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.loader import Entry
from game.ui import workshop
from game.ui.app import App
from game.ui.screens.cups import Cups
from game.ui.screens.lessons import Lessons
from game.ui.screens.mods import ModsScreen
from game.ui.screens.mods_trust import ask_trust
from game.ui.screens.opening import open_save
from game.ui.screens.reading import problems_page
from game.ui.screens.saved_games import SavedGames
from game.ui.screens.screen import Screen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.setup import SetUp
from game.words import tr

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
        _open_track(app, where)
    elif isinstance(where, Path):
        open_save(app, where)
    elif where == "new-track":
        workshop.new_track(app)
    else:
        app.push(SCREENS[where](app))


def _open_track(app: App, entry: Entry) -> None:
    if entry.track:
        app.push(SetUp(app, entry.track))
    elif untrusted := app.loader.awaits_trust(entry.path):
        ask_trust(app, untrusted, lambda: None)
    else:
        page = problems_page(app, entry.path.name, entry.problems)
        page.extra = ("edit", tr("Edit the track"), partial(_edit, app, entry.path))
        app.push(page)


def _edit(app: App, path: Path) -> None:
    app.pop()
    workshop.edit(app, path)
