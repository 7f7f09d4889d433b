"""The palette of scenery: the author's own pictures, this theme's, and every other theme's."""

import math
import os
from functools import partial
from pathlib import Path, PurePosixPath

from game.art.canvas import Canvas
from game.content.folders import shipped_folder
from game.content.themes import themes_for
from game.editor.board.things import Things
from game.editor.looks.importing import SCENERY_SIDE, Importer
from game.editor.looks.page import LooksPage, Row, headed, tile
from game.editor.panels.paging import Pager
from game.editor.panels.toolbox import Toolbox
from game.editor.sharing.references import picture_id
from game.editor.text.changes import Add, value_at
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect
from game.formats.problems import Place
from game.ui.app import App
from game.view.hud import Hud
from game.words import Verbatim, tr

COLUMNS, TILE, GAP = 4, 54, 4
# In millimetres beside a road, as a theme's sizes are.
USUAL_SIDE, OWN_SIDE, SMALLEST, LARGEST = 44, 90, 6, 2000
GROWTH = 1.25


class Decorate(Tool):
    free = True

    def __init__(self, bench: Workbench, written: str, side: float) -> None:
        name = PurePosixPath(written).stem.replace("-", " ").capitalize()
        super().__init__(bench, f"scenery-{written}", Verbatim(name))
        self.written, self.side = written, side * bench.things.layout.scenery_scale
        self._middle: Point | None = None

    @property
    def image(self) -> str:
        document = self.bench.document
        return picture_id(self.written, Place(str(document.path)), document.loader.library)

    def hint(self) -> str:
        return tr("Click to place it, or drag to give it a size. It changes nothing in play.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        canvas.picture(self.image, box)

    def turn_labels(self) -> tuple[str, str]:
        return tr("Smaller"), tr("Larger")

    def turn(self, steps: int) -> None:
        self.side = min(max(SMALLEST, self.side * GROWTH**steps), LARGEST)

    def press(self, point: Point) -> bool:
        self._middle = point
        return True

    def _box(self, point: Point) -> Rect:
        middle = self._middle or point
        reach = math.dist(middle, point)
        side = min(max(SMALLEST, 2 * reach), LARGEST) if reach > self.bench.reach else self.side
        return Rect.around(middle, side, side)

    def release(self, point: Point) -> None:
        box, self._middle = self._box(point), None
        self.side = box.width
        self.place(box.centre)

    def place(self, point: Point) -> None:
        layout = self.bench.things.layout
        if not layout.bounds.contains(point) or layout.nearest(point) is None:
            self.bench.notice = tr("Scenery must stand on the board.")
            return
        # The track's own list, so that a shared map stays shared.
        entry = layout.scenery_at(self.written, point, self.side)
        self.bench.change([Add(("scenery",), entry)], None)

    def cancel(self) -> bool:
        middle, self._middle = self._middle, None
        return middle is not None

    def mark(self, canvas: Canvas, point: Point) -> None:
        canvas.picture(self.image, self._box(point), opacity=0.75)


class SceneryPage(LooksPage):
    id = "scenery"

    def __init__(self, app: App, toolbox: Toolbox, pager: Pager, importer: Importer) -> None:
        super().__init__(app, toolbox, pager, tr("Scenery"))
        self.importer = importer
        self._things: Things | None = None
        self._sections: dict[str, list[Tool]] = {}
        self._tools: dict[str, Decorate] = {}
        """Kept, so that each remembers its size."""
        self._imported: list[str] = []

    @property
    def sections(self) -> dict[str, list[Tool]]:
        if self._things is not self.bench.things:
            self._things, self._sections, offered = self.bench.things, {}, set[str]()
            for heading, sides in self._offers():
                new = [
                    self._tool(name, side) for name, side in sides.items() if name not in offered
                ]
                self._sections.setdefault(heading, []).extend(new)
                offered |= sides.keys()
        return self._sections

    def _tool(self, written: str, side: float) -> Decorate:
        if written not in self._tools:
            self._tools[written] = Decorate(self.bench, written, side)
        return self._tools[written]

    def _offers(self) -> list[tuple[str, dict[str, float]]]:
        library, draft = self.bench.document.loader.library, self.bench.things.draft
        art, in_use = library.files("art"), self.layout.dressing.theme
        placed = draft.value(("scenery",))
        written = (value_at(one, ("image",)) for one in placed or () if isinstance(placed, list))
        own = [name for name in written if isinstance(name, str) and name.startswith(".")]
        shipped = os.path.join(shipped_folder(), "")
        added = ((id, path) for id, path in art.items() if not str(path).startswith(shipped))
        own += (id for id, path in added if not library.mod_at(path))
        themes = themes_for(self.layout.theme_section, library).values()
        return [
            (tr("Your pictures"), dict.fromkeys([*self._imported, *own], OWN_SIDE)),
            *(
                (tr(theme.name), {one.image: one.size for one in theme.scenery if one.image in art})
                for theme in ([in_use] if in_use else []) + list(themes)
            ),
            (tr("More"), {id: USUAL_SIDE for id in art if "/scenery/" in id}),
        ]

    def tools(self) -> list[Tool]:
        return [tool for tools in self.sections.values() for tool in tools]

    def take(self, path: Path, point: Point | None = None) -> None:
        """Put a picture in the palette and in hand, and perhaps on the board."""

        def use(written: str) -> None:
            self._imported, self._things = [*self._imported, written], None
            self.toolbox.choose(tool := self._tool(written, OWN_SIDE))
            if point:
                tool.place(point)

        self.importer.bring(path, SCENERY_SIDE, use)

    def rows(self) -> list[Row]:
        about = tr("Choose an SVG, PNG, JPEG or WebP, or drop one on the window.")
        choose = partial(self.importer.choose, self.take)
        rows = [self.button("tool-add-picture", tr("Add a picture…"), choose, about)]
        for heading, tools in self.sections.items():
            parts = (tools[first : first + COLUMNS] for first in range(0, len(tools), COLUMNS))
            rows += headed(heading, [(partial(self._draw_row, part), TILE + GAP) for part in parts])
        return rows

    def _draw_row(self, tools: list[Tool], hud: Hud, row: Rect) -> None:
        for tool, cell in zip(tools, row.split_y(TILE)[0].columns(COLUMNS, GAP), strict=False):
            choose = self.if_editable(partial(self.toolbox.choose, tool))
            if tile(hud, f"tool-{tool.id}", cell, choose, tool.id == self.toolbox.stage.tool.id):
                hud.explanation = (tool.title, tool.hint())
            tool.draw_icon(hud, cell.inset(5))
