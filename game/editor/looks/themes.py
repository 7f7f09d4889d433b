"""Themes, each with a thumbnail. One click restyles the board."""

import copy
from dataclasses import replace
from functools import partial
from typing import Any

from game.art import palette
from game.art.boards import paint_map
from game.art.canvas import Canvas
from game.content.loader import Loader
from game.content.themes import themes_for
from game.editor.looks.page import LooksPage, Row, tile
from game.editor.panels.paging import Pager
from game.editor.panels.toolbox import Toolbox
from game.editor.starters import starter_of
from game.editor.text.changes import Change, Put, Remove
from game.engine.geometry import Rect
from game.engine.layouts import Layout
from game.engine.layouts.dressing import Dressing
from game.formats.kinds.themes import ThemeFile
from game.ui.app import App
from game.view.hud import Hud
from game.words import tr

CARD, NAME, GAP = 75, 17, 4
# The share of the sample's width that a thumbnail shows.
CLOSE_UP = 0.45


class ThemePage(LooksPage):
    id = "themes"

    def __init__(self, app: App, toolbox: Toolbox, pager: Pager) -> None:
        super().__init__(app, toolbox, pager, tr("Theme"))
        self._loader: Loader | None = None
        self._themes: dict[str, ThemeFile] = {}
        self._sample: Layout[Any] | None = None
        self._thumbnails: dict[str, Canvas] = {}

    def applies(self) -> bool:
        return self.layout.default_theme is not None

    @property
    def themes(self) -> dict[str, ThemeFile]:
        """The usual one first."""
        if (loader := self.bench.document.loader) is not self._loader:
            found = themes_for(self.layout.theme_section, loader.library)
            order = sorted(found, key=lambda id: id != self.layout.default_theme)
            self._loader, self._sample, self._thumbnails = loader, None, {}
            self._themes = {id: found[id] for id in order}
        return self._themes

    @property
    def sample(self) -> Layout[Any]:
        """The starter's board, since the author's may be too large to paint a dozen times."""
        if self._sample is None:
            loader = self.bench.document.loader
            path = starter_of(self.bench.things.ruleset, loader)
            track = loader.entry(path).track if path else None
            self._sample = track.layout if track else self.layout
        return self._sample

    def update(self) -> bool:
        """One thumbnail a frame, so that the page opens at once."""
        if (id := next((id for id in self.themes if id not in self._thumbnails), None)) is None:
            return False
        layout = copy.copy(self.sample)
        layout.dressing = replace(Dressing(), theme=self.themes[id], theme_id=id, restyled=True)
        paint_map(canvas := Canvas(), layout)
        self._thumbnails[id] = canvas
        return True

    def rows(self) -> list[Row]:
        ids, dressing = list(self.themes), self.layout.dressing
        pairs = (ids[first : first + 2] for first in range(0, len(ids), 2))
        about = tr("Whether the theme scatters its own scenery where there is room.")
        is_on = dressing.is_dressed(tracing=False)
        label = tr("Its scenery: on") if is_on else tr("Its scenery: off")
        switch = partial(self._dress, not is_on)
        rows = [self.button("tool-dressed", label, switch, about)]
        rows += ((partial(self._draw_pair, pair), CARD + GAP) for pair in pairs)
        draft = self.bench.things.draft
        if draft.value(("theme",)) is not None and draft.map_path:
            about = tr("Take the theme off, so that the map has its own looks again.")
            back = partial(self.bench.set, ("theme",), None)
            rows.append(self.button("tool-no-theme", tr("As the map has it"), back, about))
        return rows

    def _dress(self, on: bool) -> None:
        self.bench.change([Put(self.path_of("dressed"), on)], None)

    def _draw_pair(self, ids: list[str], hud: Hud, row: Rect) -> None:
        for id, cell in zip(ids, row.split_y(CARD)[0].columns(2, GAP), strict=False):
            theme, chosen = self.themes[id], id == self._in_use()
            restyle = self.if_editable(partial(self._restyle, id))
            if tile(hud, f"tool-theme-{id}", cell, restyle, chosen):
                hud.explanation = (tr(theme.name), tr(theme.description))
            picture, name = cell.inset(3).split_y(-NAME + 2)
            hud.text(theme.name, name.moved(0, 1), 12, bold=chosen, align="centre")
            if canvas := self._thumbnails.get(id):
                hud.inset(canvas, _close_up(self.sample.bounds, picture), picture, 6)
            else:
                hud.box(picture, fill=palette.faded(palette.EDGE, 0.5), rounding=6)
            # A table or hexes may leave no room for the scenery that gives a theme its face.
            emblems = [one.image for one in theme.scenery if not one.flat][:2]
            for number, image in enumerate(() if self.bench.things.route else emblems):
                side = picture.height * (0.8 - 0.22 * number)
                left = picture.right - side - 2 - number * picture.height * 0.76
                hud.picture(image, Rect(left, picture.bottom - side - 2, side, side))

    def _in_use(self) -> str | None:
        """Also if some of its colours are changed."""
        dressing = self.layout.dressing
        return dressing.theme_id or (dressing.theme.extends if dressing.theme else None)

    def _restyle(self, id: str) -> None:
        changes: list[Change] = [Put(("theme",), id)]
        # A table's own colour would show in place of the theme's floor.
        if self.bench.things.draft.value(("map", "surface")) is not None:
            changes.append(Remove(("map", "surface")))
        self.bench.change(changes, None)
        if self.bench.editable and self.layout.dressing.background and not self.bench.notice:
            self.bench.notice = tr(
                "Your picture lies over the theme. Under Picture, fade or remove it."
            )


def _close_up(board: Rect, box: Rect) -> Rect:
    """From the board's top left corner, in the shape of the box."""
    width = min(board.width * CLOSE_UP, board.height * box.width / box.height)
    height, margin = width * box.height / box.width, board.width * 0.02
    return Rect(board.x + margin, max(board.y, board.bottom - height - margin), width, height)
