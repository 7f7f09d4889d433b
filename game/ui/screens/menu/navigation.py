"""Where the menu's buttons and cards lead. The menu imports this at the first click."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.content.loader import Entry
from game.formats.problems import BadInput
from game.play.cup import cup_files
from game.ui.app import App
from game.ui.screens.dialogs.settings import SettingsScreen
from game.ui.screens.match.loading import open_save
from game.ui.screens.menu.challenges import Challenges
from game.ui.screens.menu.cups import Cups
from game.ui.screens.menu.lessons import Lessons
from game.ui.screens.menu.saved_games import SavedGames
from game.ui.screens.mods.mod_list import ModsScreen
from game.ui.screens.profiles.players import Players
from game.ui.screens.screen import Screen
from game.ui.screens.setup.track_setup import SetUp, open_track
from game.ui.screens.surprise.surprise_me import SurpriseMe
from game.ui.screens.surprise.todays_race import TodaysRace

SCREENS: dict[str, Callable[[App], Screen]] = {
    "learn": Lessons,
    "cups": Cups,
    "challenges": Challenges,
    "players": Players,
    "today": TodaysRace,
    "surprise": SurpriseMe,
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
    elif where == "play":
        _set_up_first_race(app)
    else:
        app.push(SCREENS[where](app))


def _set_up_first_race(app: App) -> None:
    """The first race of the first cup, which is the gentlest. Without one, the menu shows."""
    app.home()
    for cup in filter(None, cup_files(app.loader.library).values()):
        with suppress(BadInput):
            app.push(SetUp(app, app.loader.track(cup.tracks[0]), cup.bots))
            return
