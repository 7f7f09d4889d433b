"""Choosing a cup, and who races in it."""

from functools import partial
from pathlib import Path

from game.art import palette
from game.art.still import still
from game.content.documents import open_document
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.formats.problems import Problems
from game.play.cup import CupFile, CupRun, player_counts, read_cup
from game.ui.app import App
from game.ui.screens.dialogs.picker import Picker, Row, broken_row
from game.ui.screens.match.cup_race import next_race
from game.ui.screens.menu.seat_list import START_WIDTH, SeatList
from game.ui.screens.mods.trust import ask_trust
from game.ui.screens.screen import Screen
from game.view.hud import Hud
from game.words import listed, tr


class Cups(Picker[Path]):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Cups"), list(app.loader.library.files("cups").values()))

    def row(self, item: Path, number: int) -> Row:
        tree = open_document(item, "cup", problems := Problems())
        cup = read_cup(tree, self.app.loader, problems) if tree else None
        if cup is None:
            return broken_row(self.app, item, problems, number)
        choose = (f"cup-{item.stem}", tr("Choose"), partial(self._choose, *cup))
        return Row("trophy", cup[0].name, cup[0].description, [choose])

    def _choose(self, file: CupFile, tracks: list[Track]) -> None:
        if untrusted := list(dict.fromkeys(code for track in tracks for code in track.waiting)):
            ask_trust(self.app, untrusted, lambda: self.fill(self.items))
        else:
            self.app.push(CupSetUp(self.app, file, tracks))


class CupSetUp(Screen):
    def __init__(self, app: App, file: CupFile, tracks: list[Track]) -> None:
        super().__init__(app)
        self.file, self.tracks = file, tracks
        self.table = SeatList(app, tracks[0], player_counts(tracks))

    def draw(self, hud: Hud, area: Rect) -> None:
        body, footer = area.inset(28, 20).split_y(-54, 18)
        course, table = body.split_x(body.width * 0.46, 20)
        hud.panel(course)
        name, rest = course.inset(20, 14).split_y(38)
        points, rest = rest.split_y(24, 10)
        hud.text(self.file.name, name, 30, bold=True)
        scoring = tr("Points for the places: {points}", points=listed(self.file.points))
        hud.text(scoring, points, 16, palette.SOFT_INK)
        for track, row in zip(self.tracks, rest.rows(len(self.tracks), 8, 130), strict=True):
            picture, words = row.split_x(min(200, row.height * 1.6), 14)
            hud.inset(track.derived(still), track.layout.bounds, picture, 8)
            title, game = words.rows(2)
            hud.text(track.name, title, 20, bold=True)
            hud.text(track.game.name, game, 15, palette.SOFT_INK, top=True)
        self.table.draw(hud, table)
        hud.button("back", tr("Back"), footer.split_x(140)[0], self.app.pop, key="escape")
        if len(self.table.seats) in self.table.counts:
            self.table.draw_start(hud, footer.split_x(-START_WIDTH)[1], self._start)

    def _start(self) -> None:
        ids = [track.id for track in self.tracks]
        cup = CupRun(name=self.file.name, remaining=ids, points=self.file.points)
        if race := next_race(self.app, cup, self.table.seats):
            race.open()
