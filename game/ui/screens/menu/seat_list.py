"""The panel in which players take their seats."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.art import palette
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.play.seats import GUEST, HUMAN, Seat, bot_levels, named_bots, seat_players, usual_players
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskText
from game.view.hud import Hud
from game.view.seat_card import player_label
from game.words import tr

# What a seat's card has room for.
LONGEST_NAME = 20
START_WIDTH = 432


class SeatList:
    def __init__(self, app: App, track: Track, counts: Sequence[int]) -> None:
        self.app, self.track, self.counts = app, track, counts
        players = usual_players(track)
        players += ["normal"] * (min(counts) - len(players))
        self.seats = seat_players(track, players)
        self._seat(0, HUMAN)

    def draw(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        heading, rest = box.inset(20, 14).split_y(38, 10)
        hud.text(tr("Who is racing?"), heading, 26, bold=True)
        rows = rest.rows(max(self.counts), 8, 112)
        for index, row in enumerate(rows[: len(self.seats)]):
            self._draw_seat(hud, index, row)
        if len(self.seats) < len(rows):
            row = rows[len(self.seats)]
            hud.box(row, stroke=palette.EDGE, width=2, dash=(8, 8), rounding=12)
            hud.button("add-seat", tr("Add a player"), Rect.around(row.centre, 260, 46), self._add)

    def draw_start(self, hud: Hud, box: Rect, start: Callable[[], None]) -> None:
        """A match with guests starts by inviting them."""
        invite, main = box.split_x(-260, 12)
        if any(seat.player == GUEST for seat in self.seats):
            hud.button("invite", tr("Invite"), main, start, primary=True, size=24)
            return
        hud.button("invite", tr("Invite"), invite, partial(self._invite, start), size=20)
        hud.button("start", tr("Start"), main, start, primary=True, size=24)

    def _invite(self, start: Callable[[], None]) -> None:
        """With no seat set aside, the first bot makes way for a guest; or else the last person."""
        bots = (index for index, seat in enumerate(self.seats) if not seat.is_person)
        self._seat(next(bots, len(self.seats) - 1), GUEST)
        start()

    def _draw_seat(self, hud: Hud, index: int, box: Rect) -> None:
        seat = self.seats[index]
        hud.box(box, fill=palette.lighter(seat.racer.colour, 0.82), rounding=12)
        portrait, rest = box.inset(10, 8).split_x(min(88, box.height - 16), 12)
        hud.badge(seat.racer, portrait)
        top, choices = rest.split_y(-32, 6)
        words, buttons = top.split_x(-160, 6)
        name, description = words.split_y(min(28, words.height * 0.6))
        hud.text(seat.name, name, 21, bold=True)
        hud.text(seat.racer.description, description, 14, palette.SOFT_INK, top=True)
        rename, back, on, leave = buttons._replace(height=32).columns(4, 6)
        hud.icon_button(f"name-{index}", "icons/pencil", rename, partial(self._ask_name, index))
        hud.button(f"racer-{index}-back", "◄", back, partial(self._next_racer, index, -1), size=14)
        hud.button(f"racer-{index}-on", "►", on, partial(self._next_racer, index, 1), size=14)
        remove = partial(self.seats.pop, index) if len(self.seats) > min(self.counts) else None
        hud.icon_button(f"remove-{index}", "icons/close", leave, remove)
        players = [HUMAN, GUEST, *bot_levels(self.track.ruleset)]
        named = named_bots(self.track.ruleset)
        cells = choices.columns(len(players) + bool(named), 5)
        if named:
            self._draw_named_bots(hud, index, named, cells.pop())
        for player, cell in zip(players, cells, strict=True):
            choose, label = partial(self._seat, index, player), player_label(player)
            id = f"seat-{index}-{player}"
            hud.button(id, label, cell, choose, selected=seat.player == player, size=14)

    def _draw_named_bots(self, hud: Hud, index: int, named: list[str], box: Rect) -> None:
        """One button for all the bots of mods. Each press takes the next."""
        player = self.seats[index].player
        seated = player in named
        following = named[(named.index(player) + 1) % len(named)] if seated else named[0]
        label = player_label(player if seated else following) + (" ►" if named[1:] else "")
        choose = partial(self._seat, index, following)
        hud.button(f"seat-{index}-named", label, box, choose, selected=seated, size=14)

    def _seat(self, index: int, player: str) -> None:
        seat, names = self.seats[index], self.app.settings.names
        remembered = names[index] if player == HUMAN and index < len(names) else ""
        were_bots = not seat.is_person and player not in (HUMAN, GUEST)
        stays = (were_bots or seat.player == player) and seat.nickname
        self.seats[index] = replace(seat, player=player, nickname=stays or remembered)

    def _ask_name(self, index: int) -> None:
        seat, rename = self.seats[index], partial(self._rename, index)
        title, usual = tr("Type a name"), seat.racer.name
        self.app.push(
            AskText(
                self.app, title, rename, text=seat.nickname, suggestion=usual, longest=LONGEST_NAME
            )
        )

    def _rename(self, index: int, name: str) -> None:
        self.seats[index] = replace(self.seats[index], nickname=name)
        if self.seats[index].player == HUMAN:
            names = self.app.settings.names + [""] * (index + 1 - len(self.app.settings.names))
            self.app.change_settings(names=[*names[:index], name, *names[index + 1 :]])

    def _add(self) -> None:
        taken = {seat.racer_id for seat in self.seats}
        racer = next(id for id in self.track.racers if id not in taken)
        self.seats.append(Seat("normal", racer, self.track.racers[racer]))

    def _next_racer(self, index: int, step: int) -> None:
        """An earlier person has chosen, and keeps their racer; any other seat swaps."""
        own = self.seats[index]
        kept = {seat.racer_id for seat in self.seats[:index] if seat.is_person}
        ids = [id for id in self.track.racers if id not in kept]
        racer = ids[(ids.index(own.racer_id) + step) % len(ids)]
        for other, seat in enumerate(self.seats):
            if seat.racer_id == racer:
                self.seats[other] = replace(seat, racer_id=own.racer_id, racer=own.racer)
        self.seats[index] = replace(own, racer_id=racer, racer=self.track.racers[racer])
