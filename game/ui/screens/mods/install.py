"""Chooses a mod to install: a zip that was downloaded, or any path."""

from collections.abc import Callable
from pathlib import Path

from platformdirs import user_downloads_path

from game.content.loader import Entry
from game.engine.geometry import Rect
from game.formats.problems import BadInput
from game.mods.archive import holds_mod
from game.mods.finding import mods_folder
from game.mods.folder import Mod
from game.mods.installing import install
from game.mods.loading import with_mods
from game.mods.records import set_enabled
from game.mods.review import review
from game.ui.app import App
from game.ui.screens.dialogs.picker import Picker, Row
from game.ui.screens.dialogs.questions import ask_for_path
from game.ui.screens.dialogs.reading import Reading
from game.ui.screens.mods.trust import ask_trust
from game.view.hud import Hud
from game.words import tr


class ChooseZip(Picker[Path]):
    def __init__(self, app: App) -> None:
        folders = dict.fromkeys([user_downloads_path(), mods_folder(), Path.cwd()])
        zips = [path for folder in folders for path in sorted(folder.glob("*.zip"))]
        empty = tr("No mod's zip was found. Put one in {folder}.", folder=user_downloads_path())
        super().__init__(app, tr("Install a mod"), list(filter(holds_mod, zips)), empty)

    def row(self, item: Path, number: int) -> Row:
        button = (f"install-{number}", tr("Install"), lambda: self._install(item))
        return Row("mods/on", item.name, str(item.parent), [button])

    def draw_footer(self, hud: Hud, box: Rect) -> None:
        hud.button("type-path", tr("Type a path"), box.split_x(215)[0], self._ask_for_path)

    def _ask_for_path(self) -> None:
        ask_for_path(self.app, tr("Where is the mod?"), tr("A zip or a folder"), self._install)

    def _install(self, path: Path) -> None:
        install_and_tell(self.app, path, lambda _: self.app.pop())


def install_and_tell(app: App, path: Path, then: Callable[[Mod], object]) -> None:
    """`then` follows an installation. What does not work is told on top of where it leads."""
    try:
        mod = install(path)
    except BadInput as error:
        app.push(Reading(app, tr("Nothing was installed"), str(error).splitlines()))
        return
    if mod.file.track:
        set_enabled(mod.id, True)  # whoever opens a shared track wants to play it
    app.use(loader := with_mods(app.loader).reloaded())
    found = [str(problem) for problem in review(loader.mods[mod.id], loader)]
    then(mod)
    if found:
        app.push(Reading(app, tr("Installed, but with problems"), found))


def open_shared_track(app: App, mod: Mod, then: Callable[[Entry], object]) -> None:
    """Go on from the menu with the mod's `track`, once any ruleset that it needs is trusted."""
    app.home()
    if path := app.loader.library.files("tracks").get(f"{mod.id}/{mod.file.track}"):
        ask_trust(app, app.loader.awaits_trust(path), lambda: then(app.loader.entry(path)))
    else:
        found = [str(problem) for problem in with_mods(app.loader).mods[mod.id].problems]
        said = found or [tr('It has no track "{track}".', track=mod.file.track)]
        app.push(Reading(app, tr("Installed, but with problems"), said))
