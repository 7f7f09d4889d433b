"""Chooses a mod to install: a zip that was downloaded, or any path."""

from os.path import exists, expanduser
from pathlib import Path

from platformdirs import user_downloads_path

from game.engine.geometry import Rect
from game.formats.problems import BadInput
from game.mods.archive import holds_mod
from game.mods.finding import mods_folder
from game.mods.installing import install
from game.ui.app import App
from game.ui.screens.dialogs.picker import Picker, Row
from game.ui.screens.dialogs.questions import LONGEST_LINE, AskText
from game.ui.screens.dialogs.reading import Reading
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
        title, what = tr("Where is the mod?"), tr("A zip or a folder")
        self.app.push(AskText(self.app, title, self._typed, suggestion=what, longest=LONGEST_LINE))

    def _typed(self, text: str) -> None:
        if text:
            if not exists(path := expanduser(text.strip("\"'"))):
                raise BadInput(tr("There is no such zip or folder. Check its path."))
            self._install(Path(path))

    def _install(self, path: Path) -> None:
        try:
            install(path)
        except BadInput as error:
            self.app.push(Reading(self.app, tr("Nothing was installed"), str(error).splitlines()))
        else:
            self.app.pop()
