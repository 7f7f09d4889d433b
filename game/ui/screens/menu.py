"""The menu: every track, with its thumbnail, by game."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from game.art import palette
from game.content.loader import Entry
from game.engine.geometry import Rect
from game.engine.track import Track
from game.play.saves import AUTOSAVES, stored_in
from game.ui import workshop
from game.ui.catalogue import Catalogue
from game.ui.screens.cups import Cups
from game.ui.screens.lessons import Lessons
from game.ui.screens.opening import open_save
from game.ui.screens.reading import problems_page
from game.ui.screens.saved_games import SavedGames
from game.ui.screens.screen import Screen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.setup import SetUp
from game.ui.wording import track_facts
from game.view.hud import Hud
from game.words import tr

COLUMNS, ROWS = 4, 2
LOOK_FOR_CHANGES_EVERY = 1.0


class Menu(Screen):
    shelf: str | None = None
    """The name of the game whose tracks show, or None for all."""
    page = 0
    _unwatched = 0.0
    _drawn = False

    def on_show(self) -> None:
        self._unfinished = stored_in(AUTOSAVES)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.app.loader)

    def _shelved(self) -> list[Entry]:
        return [e for e in self.catalogue.entries if self.shelf in (None, _shelf_of(e))]

    def _pages(self) -> list[list[Entry]]:
        entries, size = self._shelved(), COLUMNS * ROWS
        return [entries[first : first + size] for first in range(0, len(entries), size)] or [[]]

    def update(self, seconds: float) -> bool:
        self._unwatched += seconds
        if self._unwatched > LOOK_FOR_CHANGES_EVERY:
            self._unwatched = 0
            if self.catalogue.is_outdated():
                self.app.use(self.app.loader.reloaded())
                del self.catalogue
                self._choose(self.shelf if self._shelved() else None, self.page)
                return True
        tracks = [entry.track for entry in self._pages()[self.page] if entry.track]
        return self._drawn and self.catalogue.paint_one(tracks)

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
        for entry, cell in zip(self._pages()[self.page], cells, strict=False):
            self._draw_card(hud, entry, cell)

    def _draw_header(self, hud: Hud, box: Rect) -> None:
        app = self.app
        logo, rest = box.split_x(72, 10)
        title, buttons = rest.split_x(190, 10)
        hud.picture("logo", logo)
        name, motto = title.split_y(50)
        hud.text("Hairpin", name, 44, palette.GOLD, bold=True, outline=palette.INK)
        hud.text(tr("Tabletop racing games"), motto, 16, palette.PAPER)
        doors: list[tuple[str, str, Callable[[], object]]] = [
            ("learn", tr("Learn"), lambda: app.push(Lessons(app))),
            ("cups", tr("Cups"), lambda: app.push(Cups(app))),
            ("saved", tr("Saves"), lambda: app.push(SavedGames(app))),
            ("new-track", tr("New track"), lambda: workshop.new_track(app)),
            ("settings", tr("Settings"), lambda: app.push(SettingsScreen(app))),
            ("quit", tr("Quit"), app.close),
        ]
        resume, *cells = buttons.inset(0, 14).columns(len(doors) + 1, 8)
        if self._unfinished:
            go_on = partial(open_save, app, self._unfinished[0])
            hud.button("continue", tr("Continue"), resume, go_on, primary=True, size=17)
        for (id, label, on_click), cell in zip(doors, cells, strict=True):
            hud.button(id, label, cell, on_click, size=17)

    def _draw_tabs(self, hud: Hud, box: Rect) -> None:
        shelves = [None, *dict.fromkeys(map(_shelf_of, self.catalogue.entries))]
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

    def _draw_card(self, hud: Hud, entry: Entry, box: Rect) -> None:
        pointed = hud.control(f"track-{entry.id}", box, partial(self._open, entry))
        hud.panel(box, border=palette.GOLD if pointed else None)
        picture, words = box.inset(10).split_y(-50, 6)
        name, facts = words.inset(4, 0).split_y(28)
        if entry.track is None:
            hud.box(picture, fill="#fbe0d8", rounding=9)
            error = entry.problems.errors[0]
            cause = tr("Line {line}: {cause}", line=error.place.line, cause=error.message)
            hud.text(cause, picture.inset(12), 16, palette.darker(palette.BAD), align="centre")
            hud.text(entry.path.name, name, 20, bold=True)
            hud.text(tr("Click to see what to mend"), facts, 14, palette.BAD)
            return
        self._draw_thumbnail(hud, entry.track, picture)
        hud.text(entry.track.name, name, 20, bold=True)
        hud.text(track_facts(entry.track), facts, 14, palette.SOFT_INK)

    def _draw_thumbnail(self, hud: Hud, track: Track, box: Rect) -> None:
        hud.box(box, fill=palette.CARD, rounding=9)
        if picture := self.catalogue.picture(track):
            hud.inset(picture, track.layout.bounds, box, 9)

    def _open(self, entry: Entry) -> None:
        if entry.track:
            self.app.push(SetUp(self.app, entry.track))
        else:
            page = problems_page(self.app, entry.path.name, entry.problems)
            page.extra = ("edit", tr("Edit the track"), partial(self._edit, entry.path))
            self.app.push(page)

    def _edit(self, path: Path) -> None:
        self.app.pop()
        workshop.edit(self.app, path)


def _shelf_of(entry: Entry) -> str:
    return entry.track.game.name if entry.track else tr("To mend")
