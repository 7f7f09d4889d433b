"""Choosing a cup."""

from functools import partial
from pathlib import Path

from game.art.canvas import plain_look
from game.content.documents import open_document
from game.formats.problems import Problems
from game.play.cup import CupFile, cup_files, read_cup
from game.ui.app import App
from game.ui.screens.dialogs.picker import Picker, Row, broken_row
from game.ui.screens.dialogs.reading import problems_page
from game.ui.screens.mods.trust import ask_trust
from game.ui.screens.profiles.trophies import METALS
from game.ui.screens.setup.cup_setup import CupSetUp
from game.words import tr, tr_count


class Cups(Picker[tuple[Path, CupFile | None]]):
    """A cup's tracks are read only once it is chosen."""

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Cups"), list(cup_files(app.loader.library).items()))

    def row(self, item: tuple[Path, CupFile | None], number: int) -> Row:
        path, file = item
        if file is None:
            if tree := open_document(path, "cup", problems := Problems()):
                read_cup(tree, self.app.loader, problems)
            return broken_row(self.app, path, problems, number)
        facts = [tr(file.name), tr_count("{count} race", "{count} races", len(file.tracks))]
        colour = "#e9dcc0"
        if place := self.app.profiles.current.cups.get(file.name):
            facts.append(tr("your best: place {place}", place=place))
            colour = METALS[place - 1] if place <= len(METALS) else colour
        choose = (f"cup-{path.stem}", tr("Choose"), partial(self._choose, path))
        picture = plain_look(image="trophies/cup", colour=colour)
        return Row(picture, " · ".join(facts), file.description, [choose])

    def _choose(self, path: Path) -> None:
        tree = open_document(path, "cup", problems := Problems())
        cup = read_cup(tree, self.app.loader, problems) if tree else None
        if cup is None:
            self.app.push(problems_page(self.app, path.name, problems))
        elif untrusted := list(dict.fromkeys(code for track in cup[1] for code in track.waiting)):
            ask_trust(self.app, untrusted, lambda: self.fill(self.items))
        else:
            self.app.push(CupSetUp(self.app, *cup))
