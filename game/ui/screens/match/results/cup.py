"""The standings of a cup, and its podium."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art import palette
from game.engine.geometry import Rect
from game.play.cup import CupRun
from game.play.seats import Seat
from game.ui.app import App
from game.ui.screens.match import confetti
from game.ui.screens.match.results.celebration import ROW, Celebration, Standing
from game.ui.screens.match.results.scorekeeper import News
from game.ui.screens.profiles.trophies import METALS
from game.view.hud import Hud
from game.words import tr, tr_count

# From left to right: the place that stands on each block, and its height.
PODIUM = ((1, 62), (0, 88), (2, 42))
MOST_RACES_SHOWN, COLUMN = 8, 50


class CupStandings(Celebration):
    """With no `next_race`, the cup is over and the first three stand on the podium."""

    def __init__(
        self,
        app: App,
        cup: CupRun,
        seats: Sequence[Seat],
        next_race: tuple[str, Callable[[], None]] | None,
        news: Sequence[News] = (),
    ) -> None:
        super().__init__(app, news)
        self.cup, self.seats, self.next_race = cup, seats, next_race

    def _points(self, seat: int) -> str:
        gained = self.cup.points_for(self.cup.results[-1][seat])
        return tr_count(
            "{count} point (+{gained})",
            "{count} points (+{gained})",
            self.cup.total(seat),
            gained=gained,
        )

    def draw(self, hud: Hud, area: Rect) -> None:
        order, cup = self.cup.standings(), self.cup
        if self.next_race:
            title = tr("{cup}: after race {number}", cup=cup.name, number=len(cup.results))
        else:
            title = tr("{name} wins the cup!", name=self.seats[order[0]].name)
        stage_height: float = 0 if self.next_race else 210
        wanted = 206 + stage_height + (ROW + 8) * len(order) + self.news_height
        stage_height -= min(stage_height / 3, max(0, wanted - area.height + 24))
        body = self.frame(hud, area, 800, min(area.height - 24, wanted), title)
        stage, rest = body.split_y(stage_height, 4)
        rest, buttons = rest.split_y(-52, 16)
        self._draw_table(hud, self.draw_news(hud, rest), order)
        on, menu = buttons.split_x(-170, 12)
        leave = partial(self.app.when_free_to_leave, self.app.home)
        hud.button("menu", tr("Menu"), menu, leave, primary=not self.next_race, key="escape")
        if self.next_race:
            name, start = self.next_race
            hud.button("next-race", tr("Next: {track}", track=name), on, start, primary=True)
        else:
            self._draw_podium(hud, stage, order)
            confetti.draw_confetti(hud, stage, self.seconds)

    def _draw_table(self, hud: Hud, box: Rect, order: list[int]) -> None:
        """With the points that each race gave."""
        races = list(enumerate(self.cup.results, 1))[-MOST_RACES_SHOWN:]
        heading, body = box.split_y(24)
        spare = COLUMN * len(races)

        def cells(row: Rect) -> list[Rect]:
            return row.inset(8, 0).split_x(-spare)[1].columns(len(races))

        title = heading.inset(8, 0).split_x(-spare)[0]
        hud.text(tr("Race"), title, 14, palette.SOFT_INK, bold=True, align="right")
        for (number, _), cell in zip(races, cells(heading), strict=True):
            hud.text(str(number), cell, 14, palette.SOFT_INK, bold=True, align="centre")
        for place, (seat, row) in enumerate(zip(order, body.rows(len(order), 5), strict=True), 1):
            self.draw_standing(
                hud, row, Standing(place, self.seats[seat], self._points(seat)), spare
            )
            for (_, race), cell in zip(races, cells(row), strict=True):
                points = str(self.cup.points_for(race[seat]))
                hud.text(points, cell, 19, bold=race[seat] == 1, align="centre")

    def _draw_podium(self, hud: Hud, box: Rect, order: list[int]) -> None:
        for (place, height), column in zip(PODIUM, box.columns(3, 6, 170), strict=True):
            if place < len(order):
                above, block = column.split_y(-height * box.height / 210, 4)
                fill = METALS[place]
                hud.box(block, fill=fill, stroke=palette.darker(fill), width=2, rounding=8)
                hud.badge(self.seats[order[place]].racer, above.split_y(-box.height * 0.54)[1])
                if place:
                    hud.label(str(place + 1), block.centre, box.height / 7)
                else:
                    hud.picture("trophy", block.inset(6))
