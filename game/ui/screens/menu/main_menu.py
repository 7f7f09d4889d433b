"""The menu: every track, with its thumbnail, by game."""

from functools import partial
from pathlib import Path

from game.art import palette
from game.content.loader import Entry
from game.engine.geometry import Rect
from game.play.recording.folders import AUTOSAVES, stored_in
from game.ui.file_watcher import FileWatcher
from game.ui.screens.menu.catalogue import Card, Catalogue
from game.ui.screens.screen import Screen
from game.ui.wording import track_facts
from game.view.hud import Hud
from game.words import tr

COLUMNS, ROWS = 4, 2


class Menu(Screen):
    shelf: str | None = None
    """The name of the game whose tracks show, or None for all."""
    page = 0
    _drawn = False
    _catalogue: Catalogue | None = None
    _files: FileWatcher

    def on_show(self) -> None:
        self._unfinished = stored_in(AUTOSAVES)
        if self._catalogue:
            self._files.hurry()

    @property
    def catalogue(self) -> Catalogue:
        if self._catalogue is None or self._catalogue.loader is not self.app.loader:
            self._catalogue = Catalogue(self.app.loader, self.app.painter)
            self._files = FileWatcher(self.app, self._catalogue.stamp)
        return self._catalogue

    def _shelved(self) -> list[Card]:
        return [card for card in self.catalogue.cards if self.shelf in (None, _shelf_of(card))]

    def _pages(self) -> list[list[Card]]:
        entries, size = self._shelved(), COLUMNS * ROWS
        return [entries[first : first + size] for first in range(0, len(entries), size)] or [[]]

    def update(self, seconds: float) -> bool:
        if self._catalogue and self._files.changed(seconds):
            self.app.use(self.app.loader.reloaded())
        if not self._drawn:
            return False
        if not self.catalogue.ready:
            self.catalogue.read_some()
            return True
        return self.catalogue.paint_one(self._shown())

    def _shown(self) -> list[Card]:
        """The page's cards. Its shelf may have shrunk or gone since it was chosen."""
        if self.catalogue.ready:
            self._choose(self.shelf if self._shelved() else None, self.page)
        return next(iter(self._pages()[self.page :]), [])

    def _choose(self, shelf: str | None, page: int = 0) -> None:
        self.shelf = shelf
        self.page = min(max(0, page), len(self._pages()) - 1)

    def on_scroll(self, steps: float) -> None:
        self._choose(self.shelf, self.page + (1 if steps < 0 else -1))

    def draw(self, hud: Hud, area: Rect) -> None:
        self._drawn = True
        hud.box(area._replace(height=96), fill=palette.DEEP_FELT)
        header, rest = area.inset(28, 12).split_y(72, 28)
        tabs, grid = rest.split_y(42, 18)
        self._draw_header(hud, header)
        self._draw_tabs(hud, tabs)
        rows = grid.inset(0, 4).moved(0, -4).rows(ROWS, 18)
        cells = [cell for row in rows for cell in row.columns(COLUMNS, 18)]
        if not self.catalogue.ready and len(self._shown()) < len(cells):
            hud.text(tr("Reading the tracks…"), cells[-1], 20, palette.PAPER, align="centre")
        for card, cell in zip(self._shown(), cells, strict=False):
            self._draw_card(hud, card, cell)

    def _draw_header(self, hud: Hud, box: Rect) -> None:
        logo, rest = box.split_x(72, 10)
        title, buttons = rest.split_x(190, 10)
        hud.picture("logo", logo)
        name, motto = title.split_y(50)
        hud.text("Hairpin", name, 44, palette.GOLD, bold=True, outline=palette.INK)
        hud.text(tr("Tabletop racing games"), motto, 16, palette.PAPER)
        labels = {
            "learn": tr("Learn"),
            "cups": tr("Cups"),
            "saved": tr("Saves"),
            "new-track": tr("New track"),
            "mods": tr("Mods"),
            "settings": tr("Settings"),
        }
        resume, *cells, leave = buttons.inset(0, 14).columns(len(labels) + 2, 8)
        if self._unfinished:
            go_on = partial(self._go, self._unfinished[0])
            hud.button("continue", tr("Continue"), resume, go_on, primary=True, size=17)
        for (id, label), cell in zip(labels.items(), cells, strict=True):
            hud.button(id, label, cell, partial(self._go, id), size=17)
        hud.button("quit", tr("Quit"), leave, self.app.close, size=17)

    def _draw_tabs(self, hud: Hud, box: Rect) -> None:
        shelves = [None, *dict.fromkeys(map(_shelf_of, self.catalogue.cards))]
        tabs, paging = box.split_x(-300, 20)
        tabs = tabs._replace(width=min(tabs.width, 170 * len(shelves)))
        for shelf, cell in zip(shelves, tabs.columns(len(shelves), 10), strict=True):
            label, choose = shelf or tr("All tracks"), partial(self._choose, shelf)
            hud.button(f"shelf-{shelf or 'all'}", label, cell, choose, selected=shelf == self.shelf)
        pages = len(self._pages())
        if pages > 1:
            back, rest = paging.split_x(70)
            number, on = rest.split_x(-70)
            for id, label, cell, step in (("pageup", "◄", back, -1), ("pagedown", "►", on, 1)):
                turn = partial(self._choose, self.shelf, self.page + step)
                hud.button(id, label, cell, turn if 0 <= self.page + step < pages else None, key=id)
            words = tr("Page {page} of {pages}", page=self.page + 1, pages=pages)
            hud.text(words, number, 17, palette.PAPER, align="centre")

    def _draw_card(self, hud: Hud, card: Card, box: Rect) -> None:
        pointed = hud.control(f"track-{card.id}", box, partial(self._open, card))
        hud.panel(box, border=palette.GOLD if pointed else None)
        picture, words = box.inset(10).split_y(-50, 6)
        name, facts = words.inset(4, 0).split_y(28)
        hud.text(card.name, name, 20, bold=True)
        hud.box(picture, fill="#fbe0d8" if card.fault else palette.CARD, rounding=9)
        if card.untrusted:
            hud.picture("icons/warning", picture.inset(40))
            hud.text(tr("Its mod needs your trust"), facts, 14, palette.BAD)
            return
        if card.fault:
            cause = tr("Line {line}: {cause}", line=card.fault[0], cause=card.fault[1])
            hud.text(cause, picture.inset(12), 16, palette.darker(palette.BAD), align="centre")
            hud.text(tr("Click to see what to mend"), facts, 14, palette.BAD)
            return
        if thumbnail := self.catalogue.thumbnail(card.id):
            hud.picture(thumbnail, picture)
        summary = track_facts(card.ruleset, card.players, card.difficulty)
        hud.text(summary, facts, 14, palette.SOFT_INK)

    def _open(self, card: Card) -> None:
        self._go(self.catalogue.entry(card.id))

    def _go(self, where: str | Path | Entry) -> None:
        # The other screens would add a tenth to the time that the menu takes to open.
        from game.ui.screens.menu import navigation

        navigation.go(self.app, where)


def _shelf_of(card: Card) -> str:
    if card.untrusted:
        return tr("To trust")
    return tr("To mend") if card.fault else card.game
