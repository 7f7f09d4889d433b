"""The winner's screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.art import palette
from game.engine.geometry import Rect
from game.ui.director import Director
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import listed, tr, tr_count

if TYPE_CHECKING:
    from game.ui.app import App

ROW = 50


class Results(Dialog):
    def __init__(self, app: "App", director: Director, rematch: Callable[[], None]) -> None:
        super().__init__(app)
        self.director, self.rematch = director, rematch

    def draw(self, hud: Hud, area: Rect) -> None:
        match, seats = self.director.match, self.director.seats
        winners, standings = match.state.winners, match.standings()
        names = listed((seats[seat].name for seat in winners), tr("and"))
        title = tr_count("{names} wins!", "{names} win!", len(winners), names=names)
        height = min(area.height - 30, 330 + ROW * len(standings))
        podium, rest = self.frame(hud, area, 660, height, title).split_y(140, 14)
        table, buttons = rest.split_y(-52, 16)
        hud.oval(podium.inset(40, -14), fill="#ffe58a", fade_to="#ffe58a00")
        *portraits, cup = podium.columns(len(winners) + 1, 10, 140)
        for seat, box in zip(winners, portraits, strict=True):
            hud.badge(seats[seat].racer, box)
        hud.picture("trophy", cup)
        for rank, row in enumerate(table.rows(len(standings), 5)):
            self._draw_row(hud, standings, rank, row)
        again, board, menu = buttons.columns(3, 12)
        hud.button("rematch", tr("Rematch"), again, self.rematch, primary=True)
        hud.button("board", tr("See the board"), board, self.app.pop, key="escape")
        hud.button("menu", tr("Menu"), menu, self.app.home)

    def _draw_row(self, hud: Hud, standings: list[int], rank: int, box: Rect) -> None:
        match, index = self.director.match, standings[rank]
        winners, seat = match.state.winners, self.director.seats[index]
        losers = [other for other in standings if other not in winners]
        ahead = len(winners) + sum(match.progress(s) > match.progress(index) for s in losers)
        hud.box(box, fill=palette.GOLD if index in winners else palette.CARD, rounding=10)
        number, rest = box.inset(10, 3).split_x(34)
        portrait, rest = rest.split_x(44, 10)
        name, status = rest.columns(2)
        hud.text("1" if index in winners else str(ahead + 1), number, 22, bold=True, align="centre")
        hud.badge(seat.racer, portrait)
        hud.text(seat.name, name, 20, bold=True)
        hud.text(self.director.view.status(index), status, 17, align="right")
