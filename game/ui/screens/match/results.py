"""The winner's screen, and the standings of a cup."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.art import palette
from game.engine.geometry import Rect
from game.play.cup import CupRun, places
from game.play.recording.recording import Recording
from game.play.seats import Seat
from game.ui.app import App
from game.ui.screens.match import confetti
from game.ui.screens.match.replay import ReplayScreen
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.view.match_view import MatchView
from game.words import listed, tr, tr_count

ROW = 50
# From left to right: the place that stands on each block, and its height.
PODIUM = ((1, 62), (0, 88), (2, 42))


class Standing(NamedTuple):
    place: int
    seat: Seat
    words: str


class Celebration(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.seconds = confetti.SECONDS if app.settings.reduced_motion else 0.0
        app.sound("win")

    def update(self, seconds: float) -> bool:
        self.seconds += seconds
        return self.seconds - seconds < confetti.SECONDS

    def draw_table(self, hud: Hud, box: Rect, standings: list[Standing]) -> None:
        for standing, row in zip(standings, box.rows(len(standings), 5), strict=True):
            hud.box(row, fill=palette.GOLD if standing.place == 1 else palette.CARD, rounding=10)
            number, rest = row.inset(10, 3).split_x(34)
            portrait, rest = rest.split_x(44, 10)
            name, words = rest.columns(2, 8)
            hud.text(str(standing.place), number, 22, bold=True, align="centre")
            hud.badge(standing.seat.racer, portrait)
            hud.text(standing.seat.name, name, 20, bold=True)
            hud.text(standing.words, words, 17, align="right")


class Results(Celebration):
    def __init__(
        self, app: App, recording: Recording, view: MatchView[Any], rematch: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self.recording, self.view, self.rematch = recording, view, rematch

    def draw(self, hud: Hud, area: Rect) -> None:
        app, match, seats = self.app, self.recording.match, self.recording.seats
        winners, place = match.state.winners, places(match)
        names = listed(seats[seat].name for seat in winners)
        title = tr_count("{names} wins!", "{names} win!", len(winners), names=names)
        height = min(area.height - 30, 330 + ROW * len(seats))
        stage, rest = self.frame(hud, area, 760, height, title).split_y(140, 14)
        table, buttons = rest.split_y(-52, 16)
        hud.oval(Rect.around(stage.centre, 520, 168), fill="#ffe58a", fade_to="#ffe58a00")
        *portraits, cup = stage.columns(len(winners) + 1, 10, 140)
        for seat, box in zip(winners, portraits, strict=True):
            hud.badge(seats[seat].racer, box)
        hud.picture("trophy", cup)
        rows = [Standing(place[s], seats[s], self.view.status(s)) for s in match.standings()]
        self.draw_table(hud, table, rows)
        again, replay, board, menu = buttons.columns(4, 12)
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
        confetti.draw_confetti(hud, stage, self.seconds)


class CupStandings(Celebration):
    """With no `next_race`, the cup is over and the first three stand on the podium."""

    def __init__(
        self,
        app: App,
        cup: CupRun,
        seats: Sequence[Seat],
        next_race: tuple[str, Callable[[], None]] | None,
    ) -> None:
        super().__init__(app)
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
        stage_height = 0 if self.next_race else 210
        height = min(area.height - 30, 190 + stage_height + ROW * len(order))
        stage, rest = self.frame(hud, area, 760, height, title).split_y(stage_height, 14)
        table, buttons = rest.split_y(-52, 16)
        rows = [Standing(n, self.seats[s], self._points(s)) for n, s in enumerate(order, 1)]
        self.draw_table(hud, table, rows)
        on, menu = buttons.split_x(-170, 12)
        leave = partial(self.app.when_free_to_leave, self.app.home)
        hud.button("menu", tr("Menu"), menu, leave, primary=not self.next_race, key="escape")
        if self.next_race:
            name, start = self.next_race
            hud.button("next-race", tr("Next: {track}", track=name), on, start, primary=True)
        else:
            self._draw_podium(hud, stage, order)
            confetti.draw_confetti(hud, stage, self.seconds)

    def _draw_podium(self, hud: Hud, box: Rect, order: list[int]) -> None:
        for (place, height), column in zip(PODIUM, box.columns(3, 6, 170), strict=True):
            if place < len(order):
                above, block = column.split_y(-height, 4)
                fill = (palette.GOLD, "#cfd3d8", "#d99a5b")[place]
                hud.box(block, fill=fill, stroke=palette.darker(fill), width=2, rounding=8)
                hud.badge(self.seats[order[place]].racer, above.split_y(-112)[1])
                if place:
                    hud.label(str(place + 1), block.centre, 30)
                else:
                    hud.picture("trophy", block.inset(6))
