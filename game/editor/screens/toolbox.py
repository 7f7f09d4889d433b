"""The palette: a tile for each tool."""

from collections.abc import Callable
from functools import partial

from game.art import palette
from game.editor.screens.paging import Pager
from game.editor.screens.stage import Stage
from game.editor.tools.tool import Tool
from game.engine.geometry import Rect
from game.view.hud import Hud

COLUMNS, TILE, HEADING, GAP, ICON = 4, 57, 22, 4, 28


class Toolbox:
    def __init__(self, stage: Stage, choose: Callable[[Tool], None]) -> None:
        self.stage, self.choose, self.pager = stage, choose, Pager("tools")
        self._chosen = ""

    def draw(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        rows: list[tuple[tuple[str, list[Tool]], float]] = []
        for heading, tools in self.stage.tools.items():
            for first in range(0, len(tools), COLUMNS):
                above = "" if first else heading
                height = TILE + GAP + (HEADING if above else 0)
                rows.append(((above, tools[first : first + COLUMNS]), height))
        # A key may choose a tool that is on another page.
        chosen, before, self._chosen = self.stage.tool.id, self._chosen, self.stage.tool.id
        holding = (row for row, _ in rows if any(tool.id == chosen for tool in row[1]))
        show = None if chosen in (before, "select") else next(holding, None)
        for (heading, tools), row in self.pager.lay_out(hud, box.inset(8), rows, show):
            if heading:
                title, row = row.split_y(HEADING)
                hud.text(heading, title.inset(3, 0), 14, palette.SOFT_INK, bold=True)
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
