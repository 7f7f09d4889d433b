"""The set-up screen: who plays, as whom, and with which options."""

from functools import partial
from pathlib import Path

from game.art import palette
from game.art.still import still
from game.content.loader import Entry
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.play.seats import unfit_count
from game.ui.app import App
from game.ui.screens.dialogs.reading import open_rules, problems_page
from game.ui.screens.mods.trust import ask_trust
from game.ui.screens.screen import Screen
from game.ui.screens.setup.option_list import OptionList
from game.ui.screens.setup.quick import play_now
from game.ui.screens.setup.seat_list import START_WIDTH, SeatList
from game.ui.wording import track_facts
from game.view.hud import Hud
from game.words import tr

# With less room than this, the description stands beside the picture and not under it.
STACKED = 300


class SetUp(Screen):
    def __init__(self, app: App, track: Track, bots: str = "normal") -> None:
        super().__init__(app)
        self.options = OptionList(track)
        self.table = SeatList(app, track, track.players, bots)
        self._picture = track.derived(still)

    @property
    def track(self) -> Track:
        return self.options.track

    def draw(self, hud: Hud, area: Rect) -> None:
        body, footer = area.inset(28, 20).split_y(-54, 18)
        course, table = body.split_x(body.width * 0.46, 20)
        self._draw_course(hud, course)
        self.table.draw(hud, table)
        back, rest = footer.split_x(140, 12)
        rules, rest = rest.split_x(170, 12)
        edit, rest = rest.split_x(170, 16)
        objection = self.options.clash or unfit_count(self.track, len(self.table.seats))
        hud.button("back", tr("Back"), back, self.app.pop, key="escape")
        read = partial(open_rules, self.app, self.track)
        hud.button("rules", tr("How to play"), rules, read, key="f1")
        if path := self.track.path:
            open_editor = partial(self.app.editor.open_editor, self.app, path)
            hud.button("edit", tr("Edit the track"), edit, open_editor)
        if objection:
            hud.panel(rest, palette.PAPER)
            hud.text(objection, rest.inset(12, 4), 16, palette.BAD, bold=True, align="centre")
        else:
            self.table.draw_start(hud, rest.split_x(-START_WIDTH)[1], self._start)

    def _start(self) -> None:
        play_now(self.app, self.track, seats=self.table.seats)

    def _draw_course(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        track = self.track
        name, rest = box.inset(20, 12).split_y(38)
        facts, rest = rest.split_y(22, 6)
        rest, options = rest.split_y(-self.options.height - 1, 6)
        if rest.height < STACKED:
            picture, description = rest.split_x(min(rest.height * 1.5, rest.width * 0.56), 12)
        else:
            picture, description = rest.split_y(-62, 6)
        hud.text(track.name, name, 30, bold=True)
        summary = track_facts(track.ruleset.name, track.players, track.file.difficulty)
        hud.text(summary, facts, 16, palette.SOFT_INK)
        if not self.options.clash:
            self._picture = track.derived(still)
        hud.inset(self._picture, track.layout.bounds, picture, 10)
        hud.text(track.file.description or track.game.description, description, 16)
        self.options.draw(hud, options)


def open_track(app: App, entry: Entry) -> None:
    if entry.track:
        app.push(SetUp(app, entry.track))
    elif untrusted := app.loader.awaits_trust(entry.path):
        ask_trust(app, untrusted, lambda: None)
    else:
        page = problems_page(app, entry.path.name, entry.problems)
        page.extra = ("edit", tr("Edit the track"), partial(_edit, app, entry.path))
        app.push(page)


def _edit(app: App, path: Path) -> None:
    app.pop()
    app.editor.open_editor(app, path)
