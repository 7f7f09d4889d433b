"""The panel in which players take their seats."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.art import palette
from game.art.canvas import plain_look
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.play.seats import GUEST, HUMAN, bot_levels, named_bots
from game.player.profiles.profile import LONGEST_NAME
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskText
from game.ui.screens.profiles.faces import draw_face
from game.ui.screens.profiles.help import SeatHelp, help_picture, kinds_of_help
from game.ui.screens.profiles.players import ask_for_name, ask_for_new_player, draw_troubles
from game.ui.screens.setup.abilities import draw_abilities
from game.ui.screens.setup.seating import Seating
from game.ui.signs import draw_tick
from game.view.hud import Hud
from game.view.seat_card import player_label
from game.words import tr

START_WIDTH = 432
ADD_HEIGHT, GAP = 50, 7


class SeatList(Seating):
    def __init__(self, app: App, track: Track, counts: Sequence[int], bots: str = "normal") -> None:
        super().__init__(app, track, counts, bots)
        self._abilities = any(racer.talents() for racer in track.racers.values())

    def draw(self, hud: Hud, box: Rect) -> None:
        self.follow_profiles()
        hud.panel(box)
        heading, rest = box.inset(20, 14).split_y(36, 4)
        faces, rest = rest.split_y(52, 12)
        title, note = heading.split_x(-270, 8)
        hud.text(tr("Who is racing?"), title, 26, bold=True)
        if self.app.profiles.troubles:
            draw_troubles(self.app, hud, note.inset(0, 2))
        else:
            hint = tr("Click a face to join or leave.")
            hud.text(hint, note, 15, palette.SOFT_INK, align="right")
        self._draw_profiles(hud, faces)
        has_room = len(self.seats) < max(self.counts)
        room = rest.split_y(-ADD_HEIGHT, GAP)[0] if has_room else rest
        rows = room.rows(len(self.seats), GAP, 192 if self._abilities else 108)
        for index, row in enumerate(rows):
            self._draw_seat(hud, index, row)
        if has_room:
            row = Rect(rest.x, rows[-1].bottom + GAP, rest.width, ADD_HEIGHT)
            hud.box(row, stroke=palette.EDGE, width=2, dash=(8, 8), rounding=12)
            add = Rect.around(row.centre, 260, 34).moved(0, -1)
            hud.button("add-seat", tr("Add a player"), add, self.add, size=17)

    def draw_start(self, hud: Hud, box: Rect, start: Callable[[], None]) -> None:
        """A match with guests starts by inviting them."""

        def go(inviting: bool = False) -> None:
            if inviting:
                self.set_player(self.spare_seat(), GUEST)
            self.remember()
            start()

        invite, main = box.split_x(-260, 12)
        if any(seat.player == GUEST for seat in self.seats):
            hud.button("invite", tr("Invite"), main, go, primary=True, size=24)
            return
        hud.button("invite", tr("Invite"), invite, partial(go, True), size=20)
        hud.button("start", tr("Start"), main, go, primary=True, size=24)

    def _draw_profiles(self, hud: Hud, box: Rect) -> None:
        profiles = self.app.profiles.all
        faces, new = box.split_x(min(box.width - 58, 150 * len(profiles)), 6)
        cells = faces.columns(len(profiles), 6)
        for (id, profile), cell in zip(profiles.items(), cells, strict=True):
            seated, named = self.index_of(id) is not None, cell.width > 100
            hud.button(f"profile-{id}", "", cell, partial(self.toggle, id), selected=seated)
            face, name = cell.inset(4).split_x(44 if named else cell.width - 8, 6)
            draw_face(hud, profile.face, face)
            if named:
                hud.text(profile.title, name, 16, bold=True)
            if seated:
                draw_tick(hud, Rect(face.right - 15, face.bottom - 17, 18, 18))
        add = partial(ask_for_new_player, self.app, self.toggle)
        hud.button("new-player", "+", new._replace(width=52), add, size=28)

    def _draw_seat(self, hud: Hud, index: int, box: Rect) -> None:
        seat, roomy = self.seats[index], box.height > 90
        hud.box(box, fill=palette.lighter(seat.racer.colour, 0.82), rounding=12)
        portrait, rest = box.inset(10, 8 if roomy else 5).split_x(min(80, box.height - 12), 10)
        hud.badge(seat.racer, portrait._replace(height=min(portrait.height, 90)))
        if box.height > 160 and seat.racer.car:
            car = plain_look(image=seat.racer.car, colour=seat.racer.colour)
            hud.picture(car, portrait.split_y(92)[1])
        top, choices = rest.split_y(-30 if roomy else -25, 6 if roomy else 5)
        if self._abilities:
            top, abilities = top.split_y(50 if box.height > 130 else 28, 3)
            draw_abilities(self.app, hud, abilities, seat.racer, f"abilities-{index}")
        words, buttons = top.split_x(-194, 6)
        name, below = words.split_y(min(26, words.height))
        name = name._replace(width=name.width - 70 * seat.is_person)  # for the help button
        hud.text(seat.name, name, 21, bold=True)
        about = [tr(seat.racer.name)] if seat.nickname else []
        about += [tr(seat.racer.description)] if seat.racer.description else []
        if below.height >= 18:
            below = below._replace(width=top.width)
            hud.text(": ".join(about), below.moved(0, 2), 14, palette.SOFT_INK, top=True)
        self._draw_buttons(hud, index, buttons._replace(height=min(26, buttons.height)))
        self._draw_players(hud, index, choices)

    def _draw_buttons(self, hud: Hud, index: int, box: Rect) -> None:
        seat = self.seats[index]
        helping, rename, back, on, leave = box.columns(5, 5)
        if seat.is_person:
            given = [kind for kind in kinds_of_help() if getattr(seat.help, kind)]
            helping = Rect(helping.right - 64, box.y, 64, box.height)
            if given:
                wider = max(0, 24 * len(given) + 8 - helping.width)
                helping = helping.moved(-wider, 0)._replace(width=helping.width + wider)
            ask = partial(self.app.push, SeatHelp(self.app, self.seats, index))
            label = "" if given else tr("Help")
            hud.button(f"help-{index}", label, helping, ask, selected=bool(given), size=14)
            for kind, cell in zip(given, helping.inset(2).columns(len(given), 2, 22), strict=True):
                hud.picture(help_picture(kind), cell)
        hud.icon_button(f"name-{index}", "icons/pencil", rename, partial(self._ask_name, index))
        hud.button(f"racer-{index}-back", "◄", back, partial(self.next_racer, index, -1), size=14)
        hud.button(f"racer-{index}-on", "►", on, partial(self.next_racer, index, 1), size=14)
        remove = partial(self.seats.pop, index) if len(self.seats) > min(self.counts) else None
        hud.icon_button(f"remove-{index}", "icons/close", leave, remove)

    def _draw_players(self, hud: Hud, index: int, box: Rect) -> None:
        players = [HUMAN, GUEST, *bot_levels(self.track.ruleset)]
        named = named_bots(self.track.ruleset)
        cells = box.columns(len(players) + bool(named), 5)
        if named:
            self._draw_named_bots(hud, index, named, cells.pop())
        for player, cell in zip(players, cells, strict=True):
            choose, label = partial(self.set_player, index, player), player_label(player)
            id, selected = f"seat-{index}-{player}", self.seats[index].player == player
            hud.button(id, label, cell, choose, selected=selected, size=14)

    def _draw_named_bots(self, hud: Hud, index: int, named: list[str], box: Rect) -> None:
        """One button for all the bots of mods. Each press takes the next."""
        player = self.seats[index].player
        seated = player in named
        following = named[(named.index(player) + 1) % len(named)] if seated else named[0]
        label = player_label(player if seated else following) + (" ►" if named[1:] else "")
        choose = partial(self.set_player, index, following)
        hud.button(f"seat-{index}-named", label, box, choose, selected=seated, size=14)

    def _ask_name(self, index: int) -> None:
        app, seat = self.app, self.seats[index]
        if seat.profile in app.profiles.all:
            ask_for_name(app, seat.profile)
            return

        def rename(name: str) -> None:
            self.seats[index] = replace(seat, nickname=name)

        title, usual = tr("Type a name"), seat.racer.name
        app.push(
            AskText(app, title, rename, text=seat.nickname, suggestion=usual, longest=LONGEST_NAME)
        )
