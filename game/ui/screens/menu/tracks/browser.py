"""The menu's pages of tracks, under their shelves and filters."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.art import palette
from game.engine.geometry import Rect
from game.ui.app import App
from game.ui.screens.menu.tracks.cards import draw_card
from game.ui.screens.menu.tracks.catalogue import Card, Catalogue
from game.ui.screens.menu.tracks.filters import FAVOURITES, RECENT, Filters, difficulties, shelf_of
from game.view.hud import Hud
from game.words import Verbatim, tr, tr_count

COLUMNS, ROWS, LONGEST_SEARCH = 4, 2, 40


class Browser:
    """Whatever is typed goes into the search, so that it needs no focus."""

    def __init__(self, app: App, catalogue: Callable[[], Catalogue], open: Callable[[Card], None]):
        self.app, self._catalogue, self._open = app, catalogue, open
        self.filters, self.page = Filters(), 0
        self._typing = False
        self._known: set[str] | None = None

    def _found(self) -> list[Card]:
        return self.filters.apply(self._catalogue().cards, self.app.settings)

    def _shelves(self) -> dict[str | None, str]:
        games: dict[str | None, str] = {s: s for s in map(shelf_of, self._catalogue().cards)}
        return {None: tr("All tracks"), **games, FAVOURITES: tr("Favourites"), RECENT: tr("Recent")}

    def shown(self) -> tuple[list[Card], int]:
        """The page's cards, and the number of pages. The shelf may have shrunk or gone."""
        if self._catalogue().ready and self.filters.shelf not in self._shelves():
            self.filters = replace(self.filters, shelf=None)
        if self._catalogue().ready:
            self._turn_to_newcomer()
        found, size = self._found(), COLUMNS * ROWS
        pages = max(1, -(-len(found) // size))
        if self._catalogue().ready:
            self.page = min(self.page, pages - 1)
        return found[self.page * size :][:size], pages

    def _turn_to_newcomer(self) -> None:
        """A track that has just been made would be pages away from its author."""
        known, self._known = self._known, {card.id for card in self._catalogue().cards}
        if known is not None and len(new := self._known - known) == 1:
            if new.isdisjoint(card.id for card in self._found()):
                self.filters = Filters()
            self.page = [card.id for card in self._found()].index(new.pop()) // (COLUMNS * ROWS)

    def narrow(self, **changes: Any) -> None:
        self.filters, self.page = replace(self.filters, **changes), 0

    def turn(self, step: int) -> None:
        self.page = min(max(0, self.page + step), self.shown()[1] - 1)

    def on_text(self, text: str) -> None:
        # The space that pressed a button arrives here too.
        if text.strip() or (self.filters.search and self.app.focus is None):
            self.narrow(shelf=None, search=(self.filters.search + text)[:LONGEST_SEARCH])
            self.app.focus = None

    def on_key(self, key: str) -> bool:
        search = self.filters.search
        if key == "backspace":
            self.narrow(search=search[:-1])
        elif key == "escape":
            self._clear()
        elif key == "enter" and search.strip() and (found := self._found()):
            self._open(found[0])
        else:
            return False
        return True

    def _clear(self) -> None:
        self.filters, self.page, self._typing = Filters(self.filters.shelf), 0, False

    def _star(self, card: Card) -> None:
        liked = self.app.settings.favourites
        others = [id for id in liked if id != card.id]
        self.app.change_settings(favourites=others if card.id in liked else [*others, card.id])

    def draw(self, hud: Hud, box: Rect) -> None:
        tabs, rest = box.split_y(40, 12)
        bar, grid = rest.split_y(36, 16)
        cards, pages = self.shown()
        shelves = self._shelves()
        for (shelf, label), cell in zip(
            shelves.items(), tabs.columns(len(shelves), 8), strict=True
        ):
            choose, selected = partial(self.narrow, shelf=shelf), shelf == self.filters.shelf
            hud.button(f"shelf-{shelf or 'all'}", label, cell, choose, selected=selected, size=17)
        filters, paging = bar.split_x(-230, 16)
        self._draw_filters(hud, filters)
        self._draw_paging(hud, paging, pages)
        cells = [cell for row in grid.rows(ROWS, 14) for cell in row.columns(COLUMNS, 14)]
        catalogue, liked = self._catalogue(), self.app.settings.favourites
        for card, cell in zip(cards, cells, strict=False):
            open, star = partial(self._open, card), partial(self._star, card)
            draw_card(hud, card, cell, catalogue.thumbnail(card.id), open, star, card.id in liked)
        if not catalogue.ready and len(cards) < len(cells):
            hud.text(tr("Reading the tracks…"), cells[-1], 20, palette.PAPER, align="centre")
        elif not cards:
            hud.text(self._why_none(), grid.inset(120), 24, palette.PAPER, align="centre")

    def _why_none(self) -> str:
        if self.filters.shelved(self._catalogue().cards, self.app.settings):
            return tr("No track fits. Change the search or the filters.")
        if self.filters.shelf == FAVOURITES:
            return tr("Click the star on a track, and it waits for you here.")
        return tr("The tracks that you play will be here.")

    def _draw_filters(self, hud: Hud, box: Rect) -> None:
        filters, cards = self.filters, self._catalogue().cards
        search, rest = box.split_x(-450, 8)
        menus, clear = rest.split_x(-80, 8)
        self._draw_search(hud, search)
        counts = sorted({count for card in cards for count in card.players})
        players = {n: tr_count("{count} player", "{count} players", n) for n in counts}
        levels = {level: tr(level) for level in difficulties(cards)}
        choices: dict[str, dict[Any, str]] = {
            "players": {None: tr("Any players"), **players},
            "difficulty": {None: tr("Any difficulty"), **levels},
        }
        for (key, labels), cell in zip(choices.items(), menus.columns(2, 8), strict=True):
            chosen, ask = getattr(filters, key), partial(self._ask, key, labels, cell)
            label = f"{labels.get(chosen, chosen)} ▼"
            hud.button(f"filter-{key}", label, cell, ask, selected=chosen is not None, size=15)
        if filters.narrowed:
            hud.button("clear-filters", tr("Clear"), clear, self._clear, size=15)

    def _ask(self, key: str, labels: dict[Any, str], under: Rect) -> None:
        from game.ui.screens.dialogs.dropdown import Dropdown  # the menu opens sooner without it

        def choose(value: Any) -> None:
            self.narrow(**{key: value})

        self.app.push(Dropdown(self.app, under, labels, getattr(self.filters, key), choose))

    def _draw_search(self, hud: Hud, box: Rect) -> None:
        search = self.filters.search
        pointed = hud.control("search", box, partial(setattr, self, "_typing", True))
        active = self._typing or bool(search)
        edge = palette.ACCENT if active else palette.GOLD if pointed else None
        hud.box(
            box._replace(height=box.height + 3),
            fill=palette.WHITE,
            stroke=edge,
            width=2,
            rounding=19,
        )
        glass, words = box.moved(0, 1.5).inset(12, 6).split_x(20, 8)
        hud.picture("menu/search", glass, opacity=0.6)
        if active:
            hud.text(Verbatim(search + "|"), words, 18)
        else:
            hud.text(tr("Type to search"), words, 16, palette.SOFT_INK)

    def _draw_paging(self, hud: Hud, box: Rect, pages: int) -> None:
        if pages > 1:
            back, rest = box.split_x(52)
            number, on = rest.split_x(-52)
            for id, label, cell, step in (("pageup", "◄", back, -1), ("pagedown", "►", on, 1)):
                turn = partial(self.turn, step) if 0 <= self.page + step < pages else None
                hud.button(id, label, cell, turn, key=id)
            words = tr("Page {page} of {pages}", page=self.page + 1, pages=pages)
            hud.text(words, number, 16, palette.PAPER, align="centre")
