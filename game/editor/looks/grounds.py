"""The ground: on hexes, a brush for each of the theme's presets; and everywhere, its colours."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.art import palette
from game.art.boards import paint_map
from game.art.boards.hex import finish_of, looks_of
from game.art.boards.scenery import theme_of
from game.art.canvas import Canvas
from game.editor.board.things import Things
from game.editor.looks.page import LooksPage, Row, headed, tile
from game.editor.panels.paging import Pager
from game.editor.panels.toolbox import Toolbox
from game.editor.text.changes import Change, Put, Remove, Steps, value_at
from game.editor.tools.hexes import Brush
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Rect
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import HEX_WIDTH
from game.engine.layouts.hex_map import PRESETS, Ground, HexMap
from game.formats.kinds.themes import Finish, Preset
from game.ui.app import App
from game.ui.screens.dialogs.colour_picker import draw_swatch, pick_colour
from game.view.hud import Hud
from game.words import Verbatim, tr

COLUMNS, CARD, NAME, GAP, SWATCH = 3, 66, 15, 4, 31
LETTERS = "abcdefghijklmnopqrstuvwxyzABDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
USUAL_LETTERS = {"trail": ":", "verge": ",", "woods": "T", "water": "~", "crater": "C"}


class Colouring(NamedTuple):
    id: str
    title: str
    colour: str
    put: Callable[[str | None], None]
    """None brings back the theme's."""


class PresetBrush(Brush):
    def __init__(self, bench: Workbench, layout: HexLayout, preset: Preset) -> None:
        ground = Ground(
            terrain=PRESETS[preset], preset=None if PRESETS[preset] == preset else preset
        )
        self.finish = finish_of(layout, ground)
        title = Verbatim(tr(self.finish.name or preset.capitalize()))
        kind = tr("Road") if ground.terrain == "road" else tr(ground.terrain.capitalize())
        super().__init__(bench, _letter_for(layout, preset), ground, title, kind)
        self.id = f"preset-{preset}"


def _letter_for(layout: HexLayout, preset: Preset) -> str:
    """The one that the map has for this preset, or else one that it does not use."""
    terrain = PRESETS[preset]
    for letter, ground in layout.legend.items():
        is_plain = ground.model_dump(exclude_none=True).keys() <= {"terrain", "preset"}
        named = ground.preset or (None if layout.dressing.restyled else ground.terrain)
        looks_so = finish_of(layout, ground) == finish_of(
            layout, Ground(terrain=terrain, preset=preset)
        )
        if ground.terrain == terrain and (looks_so or (is_plain and named == preset)):
            return letter
    wanted = USUAL_LETTERS.get(preset, preset[0]) + LETTERS
    return next((letter for letter in wanted if letter not in layout.legend), "?")


class GroundPage(LooksPage):
    id = "grounds"

    def __init__(self, app: App, toolbox: Toolbox, pager: Pager) -> None:
        super().__init__(app, toolbox, pager, tr("Ground"))
        self._things: Things | None = None
        self._brushes: list[PresetBrush] = []
        self._thumbnails: list[tuple[Finish, Canvas, Rect]] = []

    def applies(self) -> bool:
        return self.layout.default_theme is not None

    def tools(self) -> list[Tool]:
        layout = self.layout
        if self._things is not self.bench.things and isinstance(layout, HexLayout):
            presets = [preset for preset in PRESETS if getattr(looks_of(layout), preset)]
            self._things = self.bench.things
            self._brushes = [PresetBrush(self.bench, layout, preset) for preset in presets]
            stage = self.toolbox.stage
            # Its letter may have been taken meanwhile, by an undo or in a text editor.
            for brush in (brush for brush in self._brushes if brush.id == stage.tool.id):
                if isinstance(stage.tool, PresetBrush):
                    stage.tool.character, stage.tool.colour = brush.character, brush.colour
        return list(self._brushes) if isinstance(layout, HexLayout) else []

    def rows(self) -> list[Row]:
        brushes = [tool for tool in self.tools() if isinstance(tool, PresetBrush)]
        rows: list[Row] = []
        for heading, drivable in ((tr("To drive on"), True), (tr("In the way"), False)):
            some = [brush for brush in brushes if (brush.ground.terrain == "road") == drivable]
            parts = (some[first : first + COLUMNS] for first in range(0, len(some), COLUMNS))
            rows += headed(heading, [(partial(self._draw_row, part), CARD + GAP) for part in parts])
        layout = self.layout
        colours = self._of_legend(layout) if isinstance(layout, HexLayout) else self._of_theme()
        swatches: list[Row] = [(partial(self._draw_colour, each), SWATCH) for each in colours]
        return rows + headed(tr("Colours"), swatches)

    def _draw_row(self, brushes: list[PresetBrush], hud: Hud, row: Rect) -> None:
        for brush, cell in zip(brushes, row.split_y(CARD)[0].columns(COLUMNS, GAP), strict=False):
            chosen = brush.id == self.toolbox.stage.tool.id
            choose = self.if_editable(partial(self.toolbox.choose, brush))
            if tile(hud, f"tool-{brush.id}", cell, choose, chosen):
                hud.explanation = (brush.title, brush.hint())
            picture, name = cell.inset(3).split_y(-NAME)
            canvas, board = self._thumbnail(brush)
            width = 3.4 * HEX_WIDTH
            part = Rect.around(board.centre, width, width * picture.height / picture.width)
            hud.inset(canvas, part, picture, 6)
            hud.text(brush.title, name.moved(0, 1), 12, bold=chosen, align="centre")

    def _thumbnail(self, brush: PresetBrush) -> tuple[Canvas, Rect]:
        """A small map of this ground alone."""
        for finish, canvas, board in self._thumbnails:
            if finish == brush.finish:
                return canvas, board
        map = HexMap(layout="hex", rows="xxxxx\n" * 5, legend={"x": brush.ground})
        layout = HexLayout(map)
        layout.dressing = replace(self.layout.dressing, scenery=(), background=None)
        paint_map(canvas := Canvas(), layout)
        self._thumbnails = [
            *self._thumbnails[-2 * len(PRESETS) :],
            (brush.finish, canvas, layout.bounds),
        ]
        return canvas, layout.bounds

    def _draw_colour(self, colouring: Colouring, hud: Hud, row: Rect) -> None:
        label, swatch = row.inset(3).split_x(-92, 6)
        hud.text(colouring.title, label, 14, palette.INK)
        pick = partial(pick_colour, self.app, colouring.title, colouring.colour, colouring.put)
        if draw_swatch(
            hud, f"tool-colour-{colouring.id}", colouring.colour, swatch, self.if_editable(pick)
        ):
            hud.explanation = (colouring.title, tr("Click to pick another colour."))

    def _of_legend(self, layout: HexLayout) -> Iterator[Colouring]:
        used = set(layout.characters.values())
        grounds = {letter: ground for letter, ground in layout.legend.items() if letter in used}
        finishes = {letter: finish_of(layout, ground) for letter, ground in grounds.items()}
        names = [tr(finishes[n].name or each.terrain.capitalize()) for n, each in grounds.items()]
        for (letter, finish), name in zip(finishes.items(), names, strict=True):
            title = Verbatim(f"{name} ({letter})" if names.count(name) > 1 else name)
            yield Colouring(letter, title, finish.colour, partial(self._recolour, letter))

    def _recolour(self, letter: str, colour: str | None) -> None:
        layout, path = self.layout, ("map", "legend", letter)
        assert isinstance(layout, HexLayout)
        ground, written = layout.legend[letter], self.bench.things.draft.value(path)
        entry = dict(written) if isinstance(written, dict) else {"terrain": ground.terrain}
        # A track's theme overrules the colour of a ground that names no preset.
        if ground.preset or layout.dressing.restyled or not isinstance(written, dict):
            entry.setdefault("preset", ground.preset or _preset_like(layout, ground))
        entry = {key: value for key, value in entry.items() if key not in ("colour", "color")}
        self.bench.change([Put(path, {**entry, "colour": colour} if colour else entry)], None)

    def _of_theme(self) -> Iterator[Colouring]:
        section = self.layout.theme_section
        titles: dict[str, dict[Steps, str]] = {
            "path": {
                ("ground", "colour"): tr("Land"),
                ("squares",): tr("Road"),
                ("verge",): tr("Verge"),
                ("run_off",): tr("Past the finish"),
            },
            "table": {
                ("floor", "colour"): tr("Floor"),
                ("ground", "colour"): tr("Table top"),
                ("banners",): tr("Banners"),
                ("rails",): tr("Rails"),
                ("rim",): tr("Rim"),
            },
        }
        looks = theme_of(self.layout).model_dump(include={section})[section]
        for path, title in titles.get(section, {}).items():
            now = value_at(looks, path)
            if path[0] == "floor":
                now = getattr(self.layout.map, "surface", None) or now
            put = partial(self._change_theme, (section, *path), isinstance(now, list))
            yield Colouring(str(path[0]), title, now[0] if isinstance(now, list) else now, put)

    def _change_theme(self, path: Steps, several: bool, colour: str | None) -> None:
        """The track's theme becomes one that extends the theme which it had."""
        draft, dressing = self.bench.things.draft, self.layout.dressing
        key = self.path_of("theme")
        written = draft.value(key)
        changes: list[Change] = []
        if colour and not isinstance(written, dict):
            inline = dressing.theme_id is None
            key = ("map", "theme") if inline else key
            changes += [] if inline else [Put(key, {"extends": written or dressing.theme_id})]
        value = [colour, palette.darker(colour, 0.1)[:7]] if colour and several else colour
        changes.append(Put((*key, *path), value) if value else _removal(written, key, path))
        if path[1] == "floor" and draft.value(("map", "surface")) is not None:
            changes.append(Remove(("map", "surface")))
        self.bench.change(changes, None)


def _removal(theme: object, key: Steps, path: Steps) -> Remove:
    """With the mappings that would be left empty."""
    while len(path) > 1 and list(value_at(theme, path[:-1]) or ()) == [path[-1]]:
        path = path[:-1]
    return Remove((*key, *path))


def _preset_like(layout: HexLayout, ground: Ground) -> str:
    name = finish_of(layout, ground).name
    alike = (
        p for p in PRESETS if name and getattr(getattr(looks_of(layout), p), "name", "") == name
    )
    return next(alike, ground.terrain)
