"""The settings of the track, its options and its map, or of the thing that is selected."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.art import palette
from game.editor.arranging.growing import Side, can_grow, grow
from game.editor.board.things import Thing
from game.editor.fields import Field
from game.editor.panels import sizing
from game.editor.panels.controls import Setting, draw_setting
from game.editor.panels.paging import Pager
from game.editor.panels.tuning import tuning_of
from game.editor.text.changes import Steps
from game.editor.workbench import Workbench
from game.engine.geometry import Rect
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_map import MOST_ACROSS
from game.ui.app import App
from game.view.hud import Hud
from game.words import tr

ROW = 33
TABS = ("track", "options", "map")
LOOKS = ("theme", "dressed", "background")
# These say what the file is, or are drawn on the board or chosen in the palette instead.
NOT_SETTINGS: dict[Steps, tuple[str, ...]] = {
    (): ("format", "kind", "ruleset", "options", "script", *LOOKS),
    ("map",): (
        "format",
        "kind",
        "layout",
        "name",
        "description",
        "rows",
        "route",
        "finish",
        *LOOKS,
    ),
}


class Inspector:
    def __init__(self, app: App, bench: Workbench, delete_all: Callable[[], None]) -> None:
        self.app, self.bench, self.delete_all = app, bench, delete_all
        self.tab, self.pager = "track", Pager("settings")
        self._showing: object = None
        self._wanted: str | None = None

    def find(self, path: Steps) -> tuple[str, Setting] | None:
        """The tab and the setting that hold the value at a path."""
        found = ((tab, setting) for tab in TABS for setting in self._of_tab(tab))
        return next(
            ((tab, s) for tab, s in found if s.path and path[: len(s.path)] == s.path), None
        )

    def show(self, tab: str | None, id: str) -> None:
        """Turn to a setting, of the selected thing if there is no tab, and give it the focus."""
        if tab:
            self.tab, self.bench.selected = tab, None
        self._wanted, self.app.focus = id, f"set-{id}"

    def draw(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        if not self.bench.editable:
            words = tr("Mend the file in a text editor and save it. It reloads by itself.")
            hud.text(words, box.inset(24), 17, align="centre")
            return
        head, body = box.inset(12, 10).split_y(32, 8)
        if self.bench.hexes or len(self.bench.chosen) > 1:
            self._draw_group(hud, head, body)
            return
        if thing := self.bench.selection:
            body, buttons = body.split_y(-32, 8)
            self._draw_actions(hud, thing, head, buttons)
            if self.bench.can_tune(thing):
                tabs, body = body.split_y(28, 6)
                self._draw_token_tabs(hud, thing, tabs)
            member = self.bench.member
            settings = list(tuning_of(self.bench, member) if member else self._of_thing(thing))
            showing: object = (thing.path, member and member.names)
        else:
            self._draw_tabs(hud, head)
            settings, showing = list(self._of_tab(self.tab)), self.tab
        if showing != self._showing:
            self._showing, self.pager.page = showing, 0
        wanted, self._wanted = next((s for s in settings if s.id == self._wanted), None), None
        if showing == "map" and can_grow(self.bench.things):
            sides, body = body.split_y(sizing.HEIGHT, 6)
            sizing.draw_sizing(hud, self.bench, sides)
        for setting, row in self.pager.lay_out(hud, body, [(one, ROW) for one in settings], wanted):
            draw_setting(self.app, self.bench, hud, setting, row)

    def _draw_title(self, hud: Hud, title: str, head: Rect) -> None:
        words, close = head.split_x(-64, 6)
        hud.text(title, words, 20, bold=True)
        done = partial(setattr, self.bench, "selected", None)
        hud.button("deselect", tr("Done"), close, done, size=14)

    def _draw_group(self, hud: Hud, head: Rect, body: Rect) -> None:
        self._draw_title(hud, tr("Selection"), head)
        body, button = body.split_y(-32, 8)
        rows = [(kind, 26.0) for kind in self.bench.tally(self.bench.chosen).most_common()]
        for (title, count), row in self.pager.lay_out(hud, body, rows):
            number, words = row.split_x(56, 10)
            hud.text(f"{count} ×", number, 16, palette.SOFT_INK, bold=True, align="right")
            hud.text(title, words, 16)
        hud.button("delete", tr("Delete"), button, self.delete_all, size=14)

    def _draw_tabs(self, hud: Hud, box: Rect) -> None:
        tabs = {"track": tr("Track"), "options": tr("Options"), "map": tr("Map")}
        for (tab, label), cell in zip(tabs.items(), box.columns(3, 6), strict=True):
            choose = partial(setattr, self, "tab", tab)
            hud.button(f"tab-{tab}", label, cell, choose, selected=tab == self.tab, size=15)

    def _draw_token_tabs(self, hud: Hud, thing: Thing, box: Rect) -> None:
        tuned = tr("Parts") if len(thing.family) > 1 else tr("Body")
        tabs = (("place", tr("Position"), False), ("tune", tuned, True))
        for (tab, label, tuning), cell in zip(tabs, box.columns(2, 6), strict=True):
            choose = partial(setattr, self.bench, "tuning", tuning)
            hud.button(
                f"tab-{tab}", label, cell, choose, selected=tuning == self.bench.tuning, size=14
            )

    def _draw_actions(self, hud: Hud, thing: Thing, head: Rect, box: Rect) -> None:
        bench = self.bench
        self._draw_title(hud, thing.title, head)
        actions: list[tuple[str, str, Any]] = []
        if bench.turned(thing, 1):
            actions.append(("turn", tr("Turn"), partial(bench.turn, thing, 1)))
        of_course = thing.field.many and thing.path[0] != "map" and not thing.piece
        if of_course or thing.field.is_scenery:
            labels = (tr("Earlier"), tr("Later")) if of_course else (tr("Lower"), tr("Raise"))
            for id, label, step in zip(("earlier", "later"), labels, (-1, 1), strict=True):
                other = bench.neighbour_in_list(thing, step)
                actions.append((id, label, other and partial(bench.swap, thing, other)))
        actions.append(("delete", tr("Delete"), partial(bench.delete, thing)))
        for (id, label, act), cell in zip(actions, box.columns(len(actions), 4), strict=True):
            hud.button(id, label, cell, act, size=14)

    def _setting(self, path: Steps, field: Field, default: Any = None) -> Setting:
        value = self.bench.things.draft.value(path)
        value = next((one for one in (value, field.default, default) if one is not None), None)
        return Setting(field.key, field, value, partial(self.bench.set, path), path)

    def _of_thing(self, thing: Thing) -> Iterator[Setting]:
        if not thing.field.parts:
            yield self._setting(thing.path, Field("at", tr("At"), "position"), thing.value)
        parts = {key: part for key, part in thing.field.parts.items() if key != "script"}
        if thing.field.is_token:
            step = self.bench.turn_step(thing.template)
            angle = parts.pop("angle")
            parts |= {"angle": replace(angle, step=step)} if step else {}
            if not isinstance(self.bench.things.layout, HexLayout):
                del parts["side"]
        if thing.field.is_scenery and thing.piece:
            unit = self.bench.things.layout.scenery_unit
            step_by, usual = 0.25 if unit > 1 else 10, thing.piece.size[0] / unit
            parts["size"] = replace(parts["size"], step=step_by, default=usual, least=step_by)
        for key in sorted(parts, key=lambda key: key == "name"):
            if parts[key].kind not in ("other", "record"):
                yield self._setting((*thing.path, key), parts[key])

    def _of_tab(self, tab: str) -> Iterator[Setting]:
        things = self.bench.things
        if tab == "options":
            parts = things.draft.fields(())["options"].parts
            for key in sorted(parts, key=lambda key: not parts[key].choices):
                if parts[key].kind not in ("other", "record"):
                    yield self._setting(("options", key), parts[key])
            return
        owner: Steps = ("map",) if tab == "map" else ()
        if owner and isinstance(things.layout, HexLayout):
            yield from self._of_hex_map(things.layout)
        defaults = {"laps": things.ruleset.laps, "players": list(things.ruleset.players)}
        for key, field in things.draft.fields(owner).items():
            if key in NOT_SETTINGS[owner] or field.on_board or field.kind == "other":
                continue
            if field.kind == "record" and not field.many:
                yield from (self._setting((*owner, key, p.key), p) for p in field.parts.values())
            elif field.kind != "record" and (key != "laps" or things.ruleset.laps):
                yield self._setting((*owner, key), field, defaults.get(key))

    def _of_hex_map(self, layout: HexLayout) -> Iterator[Setting]:
        about = tr("The map grows and shrinks at its right and lower edges.")
        sizes: tuple[tuple[str, str, Side, int], ...] = (
            ("columns", tr("Columns"), "right", layout.columns),
            ("rows", tr("Rows"), "bottom", layout.rows),
        )
        for key, title, side, now in sizes:
            field = Field(
                key, title, "number", about, required=True, least=2, most=MOST_ACROSS, whole=True
            )
            yield Setting(key, field, now, partial(self._resize, side, now))

    def _resize(self, side: Side, now: int, count: int) -> None:
        grow(self.bench, side, count - now)
