"""Choosing who races in a cup."""

from game.art import palette
from game.art.still import still
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.play.cup import CupFile, CupRun, player_counts
from game.ui.app import App
from game.ui.screens.match.cup_race import next_race
from game.ui.screens.screen import Screen
from game.ui.screens.setup.seat_list import START_WIDTH, SeatList
from game.view.hud import Hud
from game.words import listed, tr, tr_count


class CupSetUp(Screen):
    def __init__(self, app: App, file: CupFile, tracks: list[Track]) -> None:
        super().__init__(app)
        self.file, self.tracks = file, tracks
        self.table = SeatList(app, tracks[0], player_counts(tracks), file.bots)

    def draw(self, hud: Hud, area: Rect) -> None:
        body, footer = area.inset(28, 20).split_y(-54, 18)
        course, table = body.split_x(body.width * 0.46, 20)
        hud.panel(course)
        name, rest = course.inset(20, 14).split_y(38)
        about, rest = rest.split_y(44, 6)
        rest, points = rest.split_y(-24, 6)
        hud.text(self.file.name, name, 30, bold=True)
        hud.text(self.file.description, about, 16, top=True)
        scoring = tr("Points for the places: {points}", points=listed(self.file.points))
        hud.text(scoring, points, 16, palette.SOFT_INK)
        for track, row in zip(self.tracks, rest.rows(len(self.tracks), 8, 140), strict=True):
            picture, words = row.split_x(min(210, row.height * 1.6), 14)
            hud.inset(track.derived(still), track.layout.bounds, picture, 8)
            title, game = words.inset(0, max(0, words.height / 2 - 28)).rows(2)
            hud.text(track.name, title, 20, bold=True)
            laps = [tr_count("{count} lap", "{count} laps", track.laps)] if track.laps else []
            hud.text(" · ".join([tr(track.game.name), *laps]), game, 15, palette.SOFT_INK, top=True)
        self.table.draw(hud, table)
        hud.button("back", tr("Back"), footer.split_x(140)[0], self.app.pop, key="escape")
        if len(self.table.seats) in self.table.counts:
            self.table.draw_start(hud, footer.split_x(-START_WIDTH)[1], self._start)

    def _start(self) -> None:
        if race := next_race(self.app, CupRun.of(self.file, self.tracks), self.table.seats):
            race.open()
