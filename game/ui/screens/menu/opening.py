"""Opens a track, a mod, a save or a replay from anywhere, as when it is dropped on the window."""

from functools import partial
from pathlib import Path

from game.formats.reader import SUFFIXES
from game.mods.folder import MANIFEST, Mod
from game.mods.shared_tracks import only_adds_a_track
from game.play.recording.folders import SUFFIX
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskChoice
from game.ui.screens.dialogs.reading import Reading
from game.ui.screens.match.loading import open_save
from game.ui.screens.mods.install import install_and_tell, open_shared_track
from game.ui.screens.mods.mod_list import ModsScreen
from game.ui.screens.setup.track_setup import open_track
from game.words import tr


def open_file(app: App, path: Path) -> None:
    suffix = path.suffix.lower()
    if path.name.lower() == MANIFEST:
        _offer_to_install(app, path.parent)
    elif suffix == ".zip" or path.is_dir():
        _offer_to_install(app, path)
    elif suffix == SUFFIX or suffix in SUFFIXES:
        app.when_free_to_leave(partial(_open_from_menu, app, path))
    else:
        said = tr(
            "Hairpin opens tracks (.yaml), mods (a zip or a folder), and saves and replays "
            "(.hairpin)."
        )
        app.push(Reading(app, tr("Cannot open {file}", file=path.name), [said]))


def _open_from_menu(app: App, path: Path) -> None:
    app.home()
    if path.suffix.lower() == SUFFIX:
        open_save(app, path)
    else:
        app.use(app.loader.reloaded())  # its map may have changed since it was last dropped
        open_track(app, app.loader.entry(path))


def _offer_to_install(app: App, path: Path) -> None:
    if only_adds_a_track(path):
        app.when_free_to_leave(partial(_install, app, path))
        return
    question = tr(
        "Install {file}? It replaces any mod with the same id. No code runs until you trust it.",
        file=path.name,
    )
    yes = ("install", tr("Install"), partial(app.when_free_to_leave, partial(_install, app, path)))
    app.push(AskChoice(app, tr("Install a mod"), question, yes, ("cancel", tr("Cancel"), None)))


def _install(app: App, path: Path) -> None:
    install_and_tell(app, path, partial(_show_installed, app))


def _show_installed(app: App, mod: Mod) -> None:
    """A track that was shared is there to be played."""
    if mod.file.track:
        open_shared_track(app, mod, partial(open_track, app))
    else:
        app.home(ModsScreen(app))
