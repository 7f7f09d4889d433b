"""The winner's screen, with the story of the race."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.art import palette
from game.engine.geometry import Rect
from game.play.cup import places
from game.play.recording.recording import Recording
from game.play.story import story_of
from game.ui.app import App
from game.ui.screens.match import confetti
from game.ui.screens.match.replay import ReplayScreen
from game.ui.screens.match.results.celebration import Celebration, Standing
from game.ui.screens.match.results.scorekeeper import Scorekeeper
from game.view.hud import Hud
from game.view.match_view import MatchView
from game.view.story import draw_chart, story_in_a_sentence
from game.words import listed, tr, tr_count

WIDTH, STAGE, HEADINGS, ROW, COLUMN, MOST_COLUMNS = 1180, 112, 38, 70, 92, 4


class Results(Celebration):
    def __init__(
        self,
        app: App,
        recording: Recording,
        view: MatchView[Any],
        rematch: Callable[[], None],
        score: Scorekeeper | None = None,
    ) -> None:
        super().__init__(app, score.news() if score else (), recording.track.id)
        self.recording, self.view, self.rematch = recording, view, rematch
        self.story, self._places = story_of(recording), places(recording.match)
        self._order = recording.match.standings()
        self._chosen: int | None = None

    def draw(self, hud: Hud, area: Rect) -> None:
        wanted = 130 + STAGE + HEADINGS + ROW * len(self._order) + self.news_height
        panel = Rect.around(area.centre, WIDTH, min(area.height - 24, wanted))
        hud.box(area, fill="#12201cb0")
        hud.panel(panel)
        stage, rest = panel.inset(28, 20).split_y(STAGE, 4)
        rest, buttons = rest.split_y(-52, 16)
        self._draw_winners(hud, stage)
        self._draw_story(hud, self.draw_news(hud, rest))
        self._draw_buttons(hud, buttons)
        confetti.draw_confetti(hud, stage, self.seconds)

    def _draw_winners(self, hud: Hud, box: Rect) -> None:
        seats = [self.recording.seats[seat] for seat in self.recording.match.state.winners]
        faces, rest = box.inset(110, 0).split_x(min(300, STAGE * len(seats)), 16)
        words, cup = rest.split_x(-STAGE, 16)
        title, sentence = words.inset(0, 10).split_y(56)
        hud.oval(box.inset(40, -14), fill="#ffe58a", fade_to="#ffe58a00")
        for seat, cell in zip(seats, faces.columns(len(seats)), strict=True):
            hud.badge(seat.racer, cell)
        hud.picture("trophy", cup)
        names = listed(seat.name for seat in seats)
        won = tr_count("{names} wins!", "{names} win!", len(seats), names=names)
        hud.text(won, title, 44, bold=True, align="centre")
        told = story_in_a_sentence(self.story, self.recording.seats, self._order)
        hud.text(told, sentence, 19, align="centre")

    def _draw_story(self, hud: Hud, box: Rect) -> None:
        """Pointing at a row, or pressing it, picks out its line."""
        figures = list(self.story.statistics.items())[:MOST_COLUMNS]
        spare, seats = COLUMN * len(figures), self.recording.seats
        chart, table = box.split_x(-(310 + spare), 6)
        headings, body = table.split_y(HEADINGS)
        rows, lit = dict(zip(self._order, body.rows(len(seats), 5), strict=True)), self._chosen

        def cells(row: Rect) -> list[Rect]:
            return row.inset(6, 0).split_x(-spare)[1].columns(len(figures), 4)

        for seat, row in rows.items():
            choose = partial(setattr, self, "_chosen", None if seat == self._chosen else seat)
            lit = seat if hud.control(f"row-{seat}", row, choose) else lit
        draw_chart(hud, chart, self.story, seats, rows, lit)
        for (title, _), cell in zip(figures, cells(headings), strict=True):
            hud.text(title, cell, 14, palette.SOFT_INK, bold=True, align="centre")
        for seat, row in rows.items():
            standing = Standing(self._places[seat], seats[seat], self.view.status(seat))
            self.draw_standing(hud, row, standing, spare)
            for (_, numbers), cell in zip(figures, cells(row), strict=True):
                most = numbers[seat] == max(numbers) > min(numbers)
                hud.text(str(numbers[seat]), cell, 22 if most else 19, bold=most, align="centre")

    def _draw_buttons(self, hud: Hud, box: Rect) -> None:
        app = self.app
        again, replay, board, menu = box.columns(4, 12, 220)
        if self.recording.cup:
            hud.button("cup", tr("Cup standings"), again, self.rematch, primary=True)
        else:
            rematch = partial(app.when_free_to_leave, self.rematch)
            hud.button("rematch", tr("Rematch"), again, rematch, primary=True)
        hud.button(
            "replay", tr("Replay"), replay, lambda: app.push(ReplayScreen(app, self.recording))
        )
        hud.button("board", tr("See the board"), board, app.pop, key="escape")
        hud.button("menu", tr("Menu"), menu, partial(app.when_free_to_leave, app.home))
