"""What the results of a race and of a cup share."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art import palette
from game.engine.geometry import Rect
from game.play.seats import Seat
from game.ui.app import App
from game.ui.screens.match import confetti
from game.ui.screens.match.results.scorekeeper import News
from game.ui.screens.profiles.shelf import draw_trophy
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import tr, tr_count

ROW, NEWS_HEIGHT, MOST_NEWS = 50, 74, 4


class Standing(NamedTuple):
    place: int
    seat: Seat
    words: str


class Celebration(Dialog):
    def __init__(self, app: App, news: Sequence[News], track: str | None = None) -> None:
        super().__init__(app)
        self.news = news
        self.seconds = confetti.SECONDS if app.settings.reduced_motion else 0.0
        app.sound("win", 1, track)

    def update(self, seconds: float) -> bool:
        self.seconds += seconds
        return self.seconds - seconds < confetti.SECONDS

    @property
    def news_height(self) -> float:
        return NEWS_HEIGHT if self.news else 0

    def draw_standing(self, hud: Hud, row: Rect, standing: Standing, spare: float = 0) -> None:
        """`spare` is left free on the right."""
        hud.box(row, fill=palette.GOLD if standing.place == 1 else palette.CARD, rounding=10)
        number, rest = row.inset(8, 3).split_x(30)
        portrait, rest = rest.split_x(min(56, rest.height), 10)
        rest = rest._replace(width=rest.width - spare).inset(0, max(0, rest.height / 2 - 23))
        hud.text(str(standing.place), number, 22, bold=True, align="centre")
        hud.badge(standing.seat.racer, portrait)
        name, words = rest.split_y(rest.height * 0.56)
        hud.text(standing.seat.name, name, 20, bold=True)
        hud.text(standing.words, words, 15)

    def draw_news(self, hud: Hud, box: Rect) -> Rect:
        """New records and trophies, at the bottom. Returns the room above them."""
        if not self.news:
            return box
        above, strip = box.split_y(10 - NEWS_HEIGHT, 10)
        shown = self.news[: MOST_NEWS if len(self.news) <= MOST_NEWS else MOST_NEWS - 1]
        cells = strip.columns(min(len(self.news), MOST_NEWS), 8, 420)
        for cell in cells:
            hud.box(cell, fill="#fff1b8", stroke=palette.GOLD, width=2, rounding=12)
        for news, cell in zip(shown, cells, strict=False):
            picture, words = cell.inset(8, 5).split_x(52, 6)
            whose, what = words.split_y(22)
            if news.trophy:
                draw_trophy(hud, news.trophy, picture)
            else:
                hud.picture(news.picture, picture.inset(5))
            hud.text(news.heading, whose, 14, palette.SOFT_INK)
            hud.text(news.words, what, 18, bold=True)
        if more := len(self.news) - len(shown):
            others = tr_count("And one more!", "And {count} more!", more)
            top, where = cells[-1].inset(8, 5).split_y(30)
            hud.text(others, top, 18, bold=True, align="centre")
            hud.text(tr("See your trophy shelf."), where, 14, palette.SOFT_INK, align="centre")
        return above
