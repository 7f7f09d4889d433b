"""The settings of the track, its options and its map, or of the thing that is selected."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.editor.board.things import Thing
from game.editor.fields import Field
from game.editor.panels.controls import Setting, draw_setting
from game.editor.panels.paging import Pager
from game.editor.panels.tuning import tuning_of
from game.editor.text.changes import Steps
from game.editor.text.rows import resized
from game.editor.workbench import Workbench
from game.engine.geometry import Rect
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_map import MOST_ACROSS
from game.ui.app import App
from game.view.hud import Hud
from game.words import tr

ROW = 33
# These say what the file is, or are drawn on the board instead.
NOT_SETTINGS: dict[Steps, tuple[str, ...]] = {
    (): ("format", "kind", "ruleset", "options", "script"),
    ("map",): ("format", "kind", "layout", "name", "description", "rows", "route", "finish"),
}


class Inspector:
    def __init__(self, app: App, bench: Workbench) -> None:
        self.app, self.bench = app, bench
        self.tab, self.pager = "track", Pager("settings")
        self._showing: object = None

    def draw(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        if not self.bench.editable:
            words = tr("Mend the file in a text editor and save it. It reloads by itself.")
            hud.text(words, box.inset(24), 17, align="centre")
            return
        head, body = box.inset(12, 10).split_y(32, 8)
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
            settings, showing = list(self._of_tab()), self.tab
        if showing != self._showing:
            self._showing, self.pager.page = showing, 0
        for setting, row in self.pager.lay_out(hud, body, [(one, ROW) for one in settings]):
            draw_setting(self.app, self.bench, hud, setting, row)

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
        title, close = head.split_x(-64, 6)
        hud.text(thing.title, title, 20, bold=True)
        hud.button(
            "deselect", tr("Done"), close, partial(setattr, bench, "selected", None), size=14
        )
        actions: list[tuple[str, str, Any]] = []
        if bench.turned(thing, 1):
            actions.append(("turn", tr("Turn"), partial(bench.turn, thing, 1)))
        if thing.field.many and thing.path[0] != "map" and not thing.field.is_token:
            for id, label, step in (("earlier", tr("Earlier"), -1), ("later", tr("Later"), 1)):
                other = bench.neighbour_in_list(thing, step)
                actions.append((id, label, other and partial(bench.swap, thing, other)))
        actions.append(("delete", tr("Delete"), partial(bench.delete, thing)))
        for (id, label, act), cell in zip(actions, box.columns(len(actions), 4), strict=True):
            hud.button(id, label, cell, act, size=14)

    def _setting(self, path: Steps, field: Field, default: Any = None) -> Setting:
        value = self.bench.things.draft.value(path)
        value = next((one for one in (value, field.default, default) if one is not None), None)
        return Setting(field.key, field, value, partial(self.bench.set, path))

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
        for key in sorted(parts, key=lambda key: key == "name"):
            if parts[key].kind not in ("other", "record"):
                yield self._setting((*thing.path, key), parts[key])

    def _of_tab(self) -> Iterator[Setting]:
        things = self.bench.things
        if self.tab == "options":
            parts = things.draft.fields(())["options"].parts
            for key in sorted(parts, key=lambda key: not parts[key].choices):
                if parts[key].kind not in ("other", "record"):
                    yield self._setting(("options", key), parts[key])
            return
        owner: Steps = ("map",) if self.tab == "map" else ()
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
        size = {"columns": layout.columns, "rows": layout.rows}

        def resize(key: str, count: int) -> None:
            columns, rows = {**size, key: count}.values()
            self.bench.rewrite(partial(resized, columns=columns, rows=rows), None, on_map=True)

        about = tr("The map grows and shrinks at its right and lower edges.")
        for key, title in (("columns", tr("Columns")), ("rows", tr("Rows"))):
            field = Field(
                key, title, "number", about, required=True, least=1, most=MOST_ACROSS, whole=True
            )
            yield Setting(key, field, size[key], partial(resize, key))
