"""The Invite dialog: a link and its QR code, who can reach it, and the guests' seats."""

from collections.abc import Callable
from functools import lru_cache, partial

import arcade
import segno

from game.art import palette
from game.engine.geometry import Point, Rect
from game.formats.problems import BadInput
from game.play.host.host import Host
from game.ui.app import App
from game.ui.screens.match.hosting import Hosting
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.web.addresses import own_addresses, who_can_reach
from game.web.party import Party
from game.web.phrases import seat_label
from game.words import Verbatim, tr

QUIET_ZONE = 4


class Invite(Dialog):
    def __init__(self, app: App, host: Host, shown: Callable[[], Host | None]) -> None:
        super().__init__(app)
        self.host, self._shown = host, shown
        self.addresses, chosen = own_addresses(), app.settings.invite_address
        self.address = chosen if chosen in self.addresses else self.addresses[0]
        self.seat: int | None = None
        """Whose own link is shown, instead of everyone's."""
        self.trouble = self._copied = ""

    @property
    def hosting(self) -> Hosting | None:
        return next((work for work in self.app.background if isinstance(work, Hosting)), None)

    @property
    def link(self) -> str:
        server = self.hosting.server if self.hosting else None
        return "" if server is None else server.url if self.seat is None else server.link(self.seat)

    def listen(self) -> None:
        for work in self.app.background[:]:
            work()  # the server of an earlier match ends here, or moves on to this one
        if self.hosting is None:
            self._trying(partial(Hosting, self.app, self.host, self.address, self._shown))

    def _trying(self, task: Callable[[], object]) -> None:
        try:
            task()
            self.trouble = ""
        except BadInput as error:
            cause = str(error).removeprefix("error: ")
            self.trouble = cause[:1].upper() + cause[1:]

    def _next_address(self) -> None:
        self.address = self.addresses[
            (self.addresses.index(self.address) + 1) % len(self.addresses)
        ]
        self.app.change_settings(invite_address=self.address)
        if self.hosting:
            self.hosting.stop()
            self.listen()

    def _copy(self) -> None:
        arcade.get_window().set_clipboard_text(self.link)
        self._copied = self.link

    def _show_link_of(self, seat: int) -> None:
        self.seat = None if self.seat == seat else seat

    def _remove(self, party: Party, seat: int) -> None:
        self._trying(partial(party.remove, seat))
        self.seat = seat

    def draw(self, hud: Hud, area: Rect) -> None:
        body, footer = self.frame(hud, area, 1060, 660, tr("Invite guests")).split_y(-52, 14)
        code, rest = body.split_x(370, 26)
        seats, reach = rest.split_y(-50, 8)
        address, switch, play = footer.columns(3, 14)
        hosting = self.hosting
        other = self._next_address if self.addresses[1:] else None
        hud.button("address", tr("Address: {address}", address=self.address), address, other)
        if hosting:
            self._draw_link(hud, code)
            hud.button("stop", tr("Stop inviting"), switch, hosting.stop)
        else:
            hud.box(code, stroke=palette.EDGE, width=2, dash=(8, 8), rounding=12)
            closed = tr("Nobody can join until you press Invite.")
            hud.text(closed, code.inset(30), 21, palette.SOFT_INK, align="centre")
            hud.button("listen", tr("Invite"), switch, self.listen, primary=True, size=22)
        hud.button(
            "close", tr("Play"), play, self.app.pop, primary=bool(hosting), key="escape", size=22
        )
        for seat, row in zip(
            self.host.guests, seats.rows(len(self.host.guests), 8, 84), strict=True
        ):
            self._draw_seat(hud, hosting.party if hosting else None, seat, row)
        words = self.trouble or (who_can_reach(self.address) if hosting else "")
        hud.text(words, reach, 17, palette.BAD if self.trouble else palette.INK, bold=True)

    def _draw_link(self, hud: Hud, box: Rect) -> None:
        caption, rest = box.split_y(26, 4)
        square, rest = rest.split_y(box.width - 20, 4)
        words, button = rest.split_y(-42, 4)
        if self.seat is None:
            whose = tr("Scan this, or send the link")
        else:
            whose = tr("Only for the seat of {name}", name=self.host.seats[self.seat].name)
        hud.text(whose, caption, 18, bold=True, align="centre")
        draw_qr_code(hud, self.link, Rect.around(square.centre, square.height, square.height))
        hud.text(Verbatim(self.link), words, 14, palette.SOFT_INK, align="centre")
        label = tr("Copied") if self._copied == self.link else tr("Copy the link")
        hud.button("copy", label, button.inset(60, 0), self._copy)

    def _draw_seat(self, hud: Hud, party: Party | None, index: int, box: Rect) -> None:
        seat, lent = self.host.seats[index], index in self.host.lent
        hud.box(box, fill=palette.lighter(seat.racer.colour, 0.82), rounding=12)
        portrait, rest = box.inset(10, 8).split_x(min(64, box.height - 16), 10)
        words, buttons = rest.split_x(-320, 6)
        name, state = words.rows(2)
        hud.badge(seat.racer, portrait)
        hud.text(seat.name, name, 21, bold=True)
        if party is None:
            return
        label = seat_label(party, index)
        hud.text(label or tr("Here"), state, 16, palette.SOFT_INK if label else palette.GOOD)
        link, rest = Rect.around(buttons.centre, buttons.width, 40).split_x(74, 6)
        bot, remove = rest.split_x(-100, 6)
        show = partial(self._show_link_of, index)
        hud.button(f"link-{index}", tr("Link"), link, show, selected=self.seat == index, size=15)
        lend = partial(self._trying, partial(party.lend, index, not lent))
        words_on = tr("Give back") if lent else tr("Lend to a bot")
        hud.button(f"lend-{index}", words_on, bot, lend, selected=lent, size=15)
        oust = partial(self._remove, party, index) if party.passes[index].taken else None
        hud.button(f"remove-{index}", tr("Remove"), remove, oust, size=15)


def draw_qr_code(hud: Hud, text: str, box: Rect) -> None:
    """Its squares are one shape, so that no seams show between them."""
    size, dark = _dark_squares(text)
    unit = box.width / (size + 2 * QUIET_ZONE)

    def corner(column: int, row: int) -> Point:
        return box.x + (column + QUIET_ZONE) * unit, box.y + (row + QUIET_ZONE) * unit

    hud.box(box, fill="#ffffff", stroke=palette.EDGE, width=1.5, rounding=12)
    squares = (
        [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)] for x, y in dark
    )
    hud.area(squares, fill="#000000")


@lru_cache(maxsize=8)
def _dark_squares(text: str) -> tuple[int, list[tuple[int, int]]]:
    rows = segno.make_qr(text, error="m").matrix
    return len(rows), [(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark]
