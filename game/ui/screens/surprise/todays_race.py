"""Today's race: one track, one field and one run of dice for everybody."""

from datetime import date, timedelta
from functools import partial

from game.art import palette
from game.authoring.generate import daily
from game.engine.geometry import Rect
from game.play.seats import HUMAN
from game.play.simulation import full_field
from game.player.profiles.profile import DayResult
from game.ui.app import App
from game.ui.screens.match.match_screen import start_match
from game.ui.screens.profiles.faces import draw_face
from game.ui.screens.screen import Screen
from game.ui.screens.setup.quick import usual_seats
from game.ui.screens.surprise.making import Making
from game.view.hud import Hud
from game.words import tr, tr_count

SIDE, DAYS_SHOWN, ROW = 440, 7, 40


class TodaysRace(Screen):
    def __init__(self, app: App, day: date | None = None) -> None:
        super().__init__(app)
        self.day = day or date.today()
        work, read = partial(daily.make_track, self.day), partial(daily.track_of, self.day)
        self.making = Making(app, work, read)
        self.making.track = daily.track_of(self.day)
        if self.making.track is None:
            self.making.start()

    def on_close(self) -> None:
        self.making.cancel()

    def update(self, seconds: float) -> bool:
        return self.making.update(seconds)

    def draw(self, hud: Hud, area: Rect) -> None:
        body, footer = area.inset(28, 20).split_y(-54, 18)
        results, track = body.split_x(SIDE, 20)
        self._draw_results(hud, results)
        self.making.draw(hud, track)
        hud.button("back", tr("Back"), footer.split_x(140)[0], self.app.pop, key="escape")
        button = footer.split_x(-260)[1]
        if self.making.fault:
            hud.button("again", tr("Try again"), button, self.making.start, primary=True)
        elif self.making.track:
            hud.button("play", tr("Play"), button, self._play, primary=True, size=22)

    def _draw_results(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        profile = self.app.profiles.current
        title, rest = box.inset(20, 14).split_y(40)
        about, rest = rest.split_y(84, 10)
        who, rest = rest.split_y(64, 12)
        hud.text(tr("Today's race"), title, 30, bold=True)
        same = tr(
            "Everybody has this track today, with the same rivals and the same luck. "
            "Try as often as you like: your best result is kept."
        )
        hud.text(same, about, 16, palette.SOFT_INK)
        face, name = who.split_x(64, 12)
        draw_face(hud, profile.face, face)
        hud.text(profile.title, name, 24, bold=True)
        for ago, row in enumerate(rest.rows(DAYS_SHOWN, 6, ROW + 6)):
            day = self.day - timedelta(ago)
            _draw_day(hud, row, ago, day, profile.days.get(str(day)))

    def _play(self) -> None:
        track = self.making.track
        assert track is not None
        seats = usual_seats(self.app, track, [HUMAN, *full_field(track)[1:]])
        start_match(self.app, track, seats, daily.seed_of(self.day))


def _draw_day(hud: Hud, box: Rect, ago: int, day: date, result: DayResult | None) -> None:
    hud.box(box, fill=palette.CARD if ago else palette.GOLD, rounding=10)
    when, rest = box.inset(12, 3).split_x(120, 6)
    words, cup = rest.split_x(-36, 6)
    hud.text({0: tr("Today"), 1: tr("Yesterday")}.get(ago, str(day)), when, 16, bold=True)
    if result is None:
        hud.text(tr("Not raced"), words, 16, palette.SOFT_INK, align="right")
        return
    said = tr_count(
        "Place {place}, {count} round",
        "Place {place}, {count} rounds",
        result.rounds,
        place=result.place,
    )
    hud.text(said, words, 16, bold=True, align="right")
    if result.place == 1:
        hud.picture("trophy", cup)
