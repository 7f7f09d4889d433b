"""The palette: the tools that are always at hand, and a tab for each shelf of the others."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from game.art import palette
from game.editor.panels.paging import Pager
from game.editor.panels.stage import Stage
from game.editor.tools.tool import Tool
from game.engine.geometry import Rect
from game.view.hud import Hud
from game.words import tr

COLUMNS, TILE, HEADING, GAP, ICON, TABS = 4, 57, 22, 4, 28, 30


class Shelf(ABC):
    """What one tab of the palette shows."""

    def __init__(self, id: str, title: str) -> None:
        self.id, self.title = id, title
        self.pager = Pager("tools")
        """The wheel turns it."""

    @abstractmethod
    def tools(self) -> list[Tool]:
        """Those that A and D go through. The palette turns to the shelf of the one in hand."""

    @abstractmethod
    def draw(self, hud: Hud, box: Rect) -> None: ...

    def page_for(self, key: str) -> tuple[str, Callable[[], None]] | None:
        """The title of its page that sets this key of the file, and what turns to it."""
        return None


class Toolbox:
    def __init__(self, stage: Stage, choose: Callable[[Tool], None]) -> None:
        self.stage, self.choose = stage, choose
        self.shelves: list[Shelf] = [
            TileShelf("course", tr("Course"), self),
            TileShelf("tokens", tr("Tokens"), self),
        ]
        self.shelf = self.shelves[0]
        self._chosen = ""

    @property
    def pager(self) -> Pager:
        return self.shelf.pager

    def tools(self) -> list[Tool]:
        return [*self._at_hand(), *(tool for shelf in self.shelves for tool in shelf.tools())]

    def _at_hand(self) -> list[Tool]:
        return self.stage.tools.get("", {}).get("", [])

    def draw(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        top, rest = box.inset(8).split_y(TILE, 8)
        tabs, body = rest.split_y(TABS, 8)
        self.draw_tiles(hud, self._at_hand(), top)
        if self._chosen != (chosen := self.stage.tool.id):  # a key may choose one on another shelf
            holding = (s for s in self.shelves if any(tool.id == chosen for tool in s.tools()))
            self._chosen, self.shelf = chosen, next(holding, self.shelf)
        for shelf, cell in zip(self.shelves, tabs.columns(len(self.shelves), GAP), strict=True):
            turn_to, shown = partial(setattr, self, "shelf", shelf), shelf is self.shelf
            hud.button(f"shelf-{shelf.id}", shelf.title, cell, turn_to, selected=shown, size=14)
        if self.stage.tools:
            self.shelf.draw(hud, body)

    def draw_tiles(self, hud: Hud, tools: list[Tool], row: Rect) -> None:
        """One row of them."""
        for tool, cell in zip(tools, row.split_y(TILE)[0].columns(COLUMNS, GAP), strict=False):
            self._draw_tile(hud, tool, cell)

    def _draw_tile(self, hud: Hud, tool: Tool, box: Rect) -> None:
        choose = partial(self.choose, tool) if self.stage.bench.editable else None
        pointed, chosen = hud.control(f"tool-{tool.id}", box, choose), tool.id == self.stage.tool.id
        fill = palette.GOLD if chosen else palette.WHITE if pointed else palette.CARD
        hud.box(
            box, fill=fill, stroke=palette.INK if chosen else palette.EDGE, width=1.5, rounding=9
        )
        icon, label = box.inset(2, 1).split_y(ICON + 6)
        tool.draw_icon(hud, Rect.around(icon.centre, ICON, ICON).moved(0, 1))
        hud.text(tool.title, label, 12, bold=chosen, align="centre")
        if pointed:
            hud.explanation = (tool.title, tool.hint())


class TileShelf(Shelf):
    """A tile for each tool, under headings."""

    def __init__(self, id: str, title: str, toolbox: Toolbox) -> None:
        super().__init__(id, title)
        self.toolbox, self._chosen = toolbox, ""

    def sections(self) -> dict[str, list[Tool]]:
        return self.toolbox.stage.tools.get(self.id, {})

    def tools(self) -> list[Tool]:
        return [tool for tools in self.sections().values() for tool in tools]

    def draw(self, hud: Hud, box: Rect) -> None:
        rows: list[tuple[tuple[str, list[Tool]], float]] = []
        for heading, tools in self.sections().items():
            for first in range(0, len(tools), COLUMNS):
                above = "" if first else heading
                height = TILE + GAP + (HEADING if above else 0)
                rows.append(((above, tools[first : first + COLUMNS]), height))
        # A key may choose a tool that is on another page.
        before, self._chosen = self._chosen, self.toolbox.stage.tool.id
        holding = (row for row, _ in rows if any(tool.id == self._chosen for tool in row[1]))
        show = None if self._chosen == before else next(holding, None)
        for (heading, tools), row in self.pager.lay_out(hud, box, rows, show):
            if heading:
                title, row = row.split_y(HEADING)
                hud.text(heading, title.inset(3, 0), 14, palette.SOFT_INK, bold=True)
            self.toolbox.draw_tiles(hud, tools, row)
