"""Opens a track, a mod, a save or a replay from anywhere, as when it is dropped on the window."""

from functools import partial
from pathlib import Path

from game.content.loader import Entry
from game.formats.reader import SUFFIXES
from game.mods.folder import MANIFEST
from game.play.recording.folders import SUFFIX
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskChoice
from game.ui.screens.dialogs.reading import Reading, problems_page
from game.ui.screens.match.loading import open_save
from game.ui.screens.menu.setup import SetUp
from game.ui.screens.mods.install import install_and_tell
from game.ui.screens.mods.mod_list import ModsScreen
from game.ui.screens.mods.trust import ask_trust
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


def open_track(app: App, entry: Entry) -> None:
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
    app.editor.open_editor(app, path)


def _offer_to_install(app: App, path: Path) -> None:
    question = tr(
        "Install {file}? It replaces any mod with the same id. No code runs until you trust it.",
        file=path.name,
    )
    yes = ("install", tr("Install"), partial(app.when_free_to_leave, partial(_install, app, path)))
    app.push(AskChoice(app, tr("Install a mod"), question, yes, ("cancel", tr("Cancel"), None)))


def _install(app: App, path: Path) -> None:
    install_and_tell(app, path, lambda: app.home(ModsScreen(app)))
