"""The set-up screen: who plays, as whom, and with which options."""

from functools import partial
from typing import Any

from game.art import palette
from game.art.still import still
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.formats import limits
from game.formats.problems import Problems
from game.play.seats import unfit_count
from game.ui.app import App
from game.ui.screens.dialogs.reading import open_rules
from game.ui.screens.match.match_screen import start_match
from game.ui.screens.menu.seat_list import START_WIDTH, SeatList
from game.ui.screens.screen import Screen
from game.ui.wording import track_facts
from game.view.hud import Hud
from game.words import tr

OPTION_HEIGHT = 44


class SetUp(Screen):
    def __init__(self, app: App, track: Track) -> None:
        super().__init__(app)
        self.track = track
        self.picture = track.derived(still)
        self.table = SeatList(app, track, track.players)
        self._clash: str | None = None

    def draw(self, hud: Hud, area: Rect) -> None:
        body, footer = area.inset(28, 20).split_y(-54, 18)
        course, table = body.split_x(body.width * 0.46, 20)
        self._draw_course(hud, course)
        self.table.draw(hud, table)
        back, rest = footer.split_x(140, 12)
        rules, rest = rest.split_x(170, 12)
        edit, rest = rest.split_x(170, 16)
        objection = self._clash or unfit_count(self.track, len(self.table.seats))
        hud.button("back", tr("Back"), back, self.app.pop, key="escape")
        read = partial(open_rules, self.app, self.track)
        hud.button("rules", tr("How to play"), rules, read, key="f1")
        if path := self.track.path:
            hud.button(
                "edit",
                tr("Edit the track"),
                edit,
                partial(self.app.editor.open_editor, self.app, path),
            )
        if objection:
            hud.panel(rest, palette.PAPER)
            hud.text(objection, rest.inset(12, 4), 16, palette.BAD, bold=True, align="centre")
        else:
            self.table.draw_start(hud, rest.split_x(-START_WIDTH)[1], self._start)

    def _start(self) -> None:
        start_match(self.app, self.track, self.table.seats)

    def _draw_course(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        track, offered = self.track, self._offered()
        name, rest = box.inset(20, 14).split_y(38)
        facts, rest = rest.split_y(22, 8)
        rest, options = rest.split_y(-OPTION_HEIGHT * (len(offered) + bool(track.laps)) - 1, 6)
        picture, description = rest.split_y(-62, 6)
        hud.text(track.name, name, 30, bold=True)
        summary = track_facts(track.ruleset.name, track.players, track.file.difficulty)
        hud.text(summary, facts, 16, palette.SOFT_INK)
        hud.inset(self.picture, track.layout.bounds, picture, 10)
        hud.text(track.file.description or track.game.description, description, 16)
        for key, title, choices in offered:
            row, options = options.split_y(OPTION_HEIGHT)
            cells = _labelled(hud, row, title).columns(len(choices), 6)
            for (label, value), cell in zip(choices.items(), cells, strict=True):
                choose = partial(self._change, **{key: value})
                selected = getattr(track.options, key) == value
                hud.button(
                    f"{key}-{label}".lower(), tr(label), cell, choose, selected=selected, size=15
                )
        if track.laps:
            fewer, count, more = _labelled(hud, options, tr("Laps")).columns(3, 6)
            hud.text(str(track.laps), count, 22, bold=True, align="centre")
            for id, label, cell, laps in (
                ("fewer-laps", "−", fewer, track.laps - 1),
                ("more-laps", "+", more, track.laps + 1),
            ):
                choose = partial(self._change, laps=laps)
                hud.button(id, label, cell, choose if 1 <= laps <= limits.LAPS else None, size=22)

    def _offered(self) -> list[tuple[str, str, dict[str, Any]]]:
        return [
            (key, tr(field.title), field.json_schema_extra["choices"])
            for key, field in type(self.track.options).model_fields.items()
            if "choices" in (field.json_schema_extra or {})
        ]

    def _change(self, **changes: Any) -> None:
        self.track, problems = self.track.changed(**changes), Problems()
        if self.track.ruleset.check:
            self.track.ruleset.check(self.track, problems)
        causes = [error.message.split(";")[0] for error in problems.errors]
        self._clash = tr("Not with these options: {cause}.", cause=causes[0]) if causes else None


def _labelled(hud: Hud, row: Rect, title: str) -> Rect:
    label, room = row.inset(0, 5).split_x(row.width * 0.36, 8)
    hud.text(title, label, 17, bold=True)
    return room
