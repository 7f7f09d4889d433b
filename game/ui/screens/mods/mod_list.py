"""The Mods screen: switch mods on and off, trust them, install and remove them."""

from collections.abc import Callable
from functools import partial

from game.engine.geometry import Rect
from game.formats.problems import Problems
from game.mods.finding import mods_folder
from game.mods.folder import Mod
from game.mods.installing import remove
from game.mods.loading import ModLoader, Status, with_mods
from game.mods.records import set_enabled, set_trust
from game.mods.review import review
from game.mods.starter import new_mod
from game.ui.app import App
from game.ui.screens.dialogs.picker import ROWS, Picker, Row
from game.ui.screens.dialogs.questions import AskChoice, AskText
from game.ui.screens.dialogs.reading import Reading
from game.ui.screens.mods.install import ChooseZip
from game.ui.screens.mods.trust import ask_trust
from game.view.hud import Hud
from game.words import listed, tr

Button = tuple[str, str, Callable[[], object]]
PICTURES: dict[Status, str] = {
    "enabled": "mods/on",
    "disabled": "mods/off",
    "untrusted": "mods/locked",
    "broken": "icons/warning",
}


class ModsScreen(Picker[Mod]):
    loader: ModLoader

    def __init__(self, app: App) -> None:
        empty = tr(
            "Mods add tracks, cars, tokens and whole games. Install one from a zip, or put its "
            "folder in {folder}.",
            folder=mods_folder(),
        )
        super().__init__(app, tr("Mods"), [], empty)

    def on_show(self) -> None:
        """Whatever a dialog above this one did, the list shows it."""
        self.loader, page = with_mods(self.app.loader).reloaded(), self.page
        self.app.use(self.loader)
        self.fill(list(self.loader.mods.values()))
        self.page = min(page, max(0, len(self.items) - 1) // ROWS)

    def draw_footer(self, hud: Hud, box: Rect) -> None:
        app = self.app
        install, new = box.split_x(440)[0].columns(2, 10)
        hud.button("install", tr("Install a mod"), install, lambda: app.push(ChooseZip(app)))
        ask = AskText(app, tr("Name your mod"), self._make, suggestion=tr("My mod"))
        hud.button("new-mod", tr("Make a mod"), new, partial(app.push, ask))

    def row(self, item: Mod, number: int) -> Row:
        status, buttons = self.loader.status(item), self._buttons(item)
        detail = {
            "enabled": item.file.description,
            "disabled": tr("Switched off."),
            "untrusted": tr("Its Python code does not run until you trust it."),
        }.get(status, "")
        if item.enabled and item.problems and status != "untrusted":
            detail = (item.problems.errors or list(item.problems))[0].message
        elif self.loader.damage and not item.enabled:
            detail = tr("Switched off, because mods.json is damaged. See Details.")
        title = f"{item.file.name} {item.file.version}"
        return Row(PICTURES[status], title, detail, buttons, status == "broken")

    def _buttons(self, mod: Mod) -> list[Button]:
        buttons: list[Button] = []
        if self.loader.status(mod) == "untrusted":
            trust = partial(ask_trust, self.app, [mod.id], lambda: None)
            buttons.append((f"trust-{mod.id}", tr("Trust"), trust))
        if mod.origin != "given":
            label = tr("Switch off") if mod.enabled else tr("Switch on")
            switch = partial(self._change, set_enabled, mod.id, not mod.enabled)
            buttons.append((f"switch-{mod.id}", label, switch))
        buttons.append((f"about-{mod.id}", tr("Details"), partial(self._about, mod)))
        return buttons

    def _change(self, change: Callable[..., object], *arguments: object) -> None:
        change(*arguments)
        self.on_show()

    def _about(self, mod: Mod) -> None:
        buttons: list[Button] = []
        if self.loader.code.was_trusted(mod.id):
            distrust = partial(self._change, set_trust, mod.id, None)
            buttons.append(("distrust", tr("Stop trusting"), distrust))
        if mod.origin == "installed":
            buttons.append(("remove", tr("Remove"), partial(self._ask_to_remove, mod)))
        self.app.push(AboutMod(self.app, mod, self.loader, buttons))

    def _ask_to_remove(self, mod: Mod) -> None:
        question = tr("Delete {folder} and all that is in it, for good?", folder=mod.folder)
        yes = ("delete", tr("Delete"), partial(self._change, remove, mod))
        no = ("keep", tr("Keep it"), None)
        self.app.push(AskChoice(self.app, mod.file.name, question, yes, no))

    def _make(self, name: str) -> None:
        folder = new_mod(name or tr("My mod"))
        said = tr("Its track is in the menu now. Its files are in {folder}.", folder=folder)
        self.app.push(Reading(self.app, tr("Your mod is ready"), [said]))


class AboutMod(Reading):
    def __init__(self, app: App, mod: Mod, loader: ModLoader, buttons: list[Button]) -> None:
        file, self.buttons = mod.file, buttons
        tracks = [id for id in loader.library.files("tracks") if id.startswith(f"{mod.id}/")]
        facts = [
            file.description,
            file.author and tr("Made by {author}.", author=file.author),
            tracks and tr("Tracks: {tracks}", tracks=listed(tracks)),
            file.requires and tr("It needs {mods}.", mods=listed(file.requires)),
            tr("Files: {names}", names=listed(mod.python.files))
            if mod.python.files
            else tr("It is data only, and runs no code."),
            tr("Folder: {path}", path=mod.folder),
            *Problems([*mod.problems, *review(mod, loader)]),
            loader.damage,
        ]
        super().__init__(app, f"{file.name} {file.version}", [str(fact) for fact in facts if fact])

    def _press(self, then: Callable[[], object]) -> None:
        self.app.pop()
        then()

    def draw(self, hud: Hud, area: Rect) -> None:
        super().draw(hud, area)
        close = next(control.box for control in hud.controls if control.id == "close")
        # Beyond the buttons that turn the pages.
        for (id, label, then), side in zip(self.buttons[::-1], (1, -1), strict=False):
            box = Rect.around((close.centre[0] + side * 342, close.centre[1]), 126, close.height)
            hud.button(id, label, box, partial(self._press, then), size=16)
