"""The set-up screen: who plays, as whom, and with which options."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game.art import palette
from game.art.still import still
from game.engine.geometry import Rect
from game.engine.track import Track
from game.formats import limits
from game.formats.problems import Problems
from game.play.seats import HUMAN, Seat, bot_levels, seat_players, unfit_count, usual_players
from game.ui.screens.match import MatchScreen
from game.ui.screens.reading import open_rules
from game.ui.screens.screen import Screen
from game.ui.wording import player_label, track_facts
from game.view.hud import Hud
from game.words import tr

if TYPE_CHECKING:
    from game.ui.app import App

OPTION_HEIGHT = 44


class SetUp(Screen):
    def __init__(self, app: "App", track: Track) -> None:
        super().__init__(app)
        self.track = track
        self.picture = track.derived(still)
        self.seats = seat_players(track, usual_players(track))
        self._clash: str | None = None

    def draw(self, hud: Hud, area: Rect) -> None:
        body, footer = area.inset(28, 20).split_y(-54, 18)
        course, table = body.split_x(body.width * 0.46, 20)
        self._draw_course(hud, course)
        self._draw_seats(hud, table)
        back, rest = footer.split_x(140, 12)
        rules, rest = rest.split_x(170, 16)
        message, start = rest.split_x(-260, 16)
        objection = self._clash or unfit_count(self.track, len(self.seats))
        hud.button("back", tr("Back"), back, self.app.pop, key="escape")
        read = partial(open_rules, self.app, self.track)
        hud.button("rules", tr("How to play"), rules, read, key="f1")
        if objection:
            hud.panel(message, palette.PAPER)
            hud.text(objection, message.inset(12, 4), 16, palette.BAD, bold=True, align="centre")
        else:
            hud.button("start", tr("Start"), start, self._start, primary=True, size=24)

    def _start(self) -> None:
        self.app.home(MatchScreen(self.app, self.track, self.seats))

    def _draw_course(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        track, offered = self.track, self._offered()
        name, rest = box.inset(20, 14).split_y(38)
        facts, rest = rest.split_y(22, 8)
        rest, options = rest.split_y(-OPTION_HEIGHT * (len(offered) + bool(track.laps)) - 1, 6)
        picture, description = rest.split_y(-62, 6)
        hud.text(track.name, name, 30, bold=True)
        hud.text(track_facts(track), facts, 16, palette.SOFT_INK)
        hud.inset(self.picture, track.layout.bounds, picture, 10)
        hud.text(track.file.description or track.game.description, description, 16)
        for key, title, choices in offered:
            row, options = options.split_y(OPTION_HEIGHT)
            cells = _labelled(hud, row, title).columns(len(choices), 6)
            for (label, value), cell in zip(choices.items(), cells, strict=True):
                choose = partial(self._change, **{key: value})
                selected = getattr(track.options, key) == value
                hud.button(
                    f"{key}-{label}".lower(), tr(label), cell, choose, selected=selected, size=15
                )
        if track.laps:
            fewer, count, more = _labelled(hud, options, tr("Laps")).columns(3, 6)
            hud.text(str(track.laps), count, 22, bold=True, align="centre")
            for id, label, cell, laps in (
                ("fewer-laps", "−", fewer, track.laps - 1),
                ("more-laps", "+", more, track.laps + 1),
            ):
                choose = partial(self._change, laps=laps)
                hud.button(id, label, cell, choose if 1 <= laps <= limits.LAPS else None, size=22)

    def _offered(self) -> list[tuple[str, str, dict[str, Any]]]:
        return [
            (key, tr(field.title), field.json_schema_extra["choices"])
            for key, field in type(self.track.options).model_fields.items()
            if "choices" in (field.json_schema_extra or {})
        ]

    def _change(self, **changes: Any) -> None:
        self.track, problems = self.track.changed(**changes), Problems()
        if self.track.ruleset.check:
            self.track.ruleset.check(self.track, problems)
        causes = [error.message.split(";")[0] for error in problems.errors]
        self._clash = tr("Not with these options: {cause}.", cause=causes[0]) if causes else None

    def _draw_seats(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        heading, rest = box.inset(20, 14).split_y(38, 10)
        hud.text(tr("Who is racing?"), heading, 26, bold=True)
        rows = rest.rows(max(self.track.players), 8, 112)
        for index, row in enumerate(rows[: len(self.seats)]):
            self._draw_seat(hud, index, row)
        if len(self.seats) < len(rows):
            row = rows[len(self.seats)]
            hud.box(row, stroke=palette.EDGE, width=2, dash=(8, 8), rounding=12)
            hud.button("add-seat", tr("Add a player"), Rect.around(row.centre, 220, 46), self._add)

    def _draw_seat(self, hud: Hud, index: int, box: Rect) -> None:
        seat = self.seats[index]
        hud.box(box, fill=palette.lighter(seat.racer.colour, 0.82), rounding=12)
        portrait, rest = box.inset(10, 8).split_x(min(88, box.height - 16), 12)
        hud.control(f"portrait-{index}", portrait, partial(self._next_racer, index, 1))
        hud.badge(seat.racer, portrait)
        top, choices = rest.split_y(-32, 6)
        words, buttons = top.split_x(-126, 6)
        name, description = words.split_y(words.height * 0.55)
        hud.text(seat.name, name, 21, bold=True)
        hud.text(seat.racer.description, description, 14, palette.SOFT_INK)
        back, on, leave = buttons._replace(height=32).columns(3, 6)
        hud.button(f"racer-{index}-back", "◄", back, partial(self._next_racer, index, -1), size=14)
        hud.button(f"racer-{index}-on", "►", on, partial(self._next_racer, index, 1), size=14)
        spare = len(self.seats) > min(self.track.players)
        hud.button(f"remove-{index}", "×", leave, partial(self.seats.pop, index) if spare else None)
        players = [HUMAN, *bot_levels(self.track.ruleset)]
        for player, cell in zip(players, choices.columns(len(players), 5), strict=True):
            choose, label = partial(self._seat, index, player), player_label(player)
            id = f"seat-{index}-{player}"
            hud.button(id, label, cell, choose, selected=seat.player == player, size=14)

    def _seat(self, index: int, player: str) -> None:
        self.seats[index] = replace(self.seats[index], player=player)

    def _add(self) -> None:
        taken = {seat.racer_id for seat in self.seats}
        racer = next(id for id in self.track.racers if id not in taken)
        self.seats.append(Seat("normal", racer, self.track.racers[racer]))

    def _next_racer(self, index: int, step: int) -> None:
        """A later seat that has the racer swaps; an earlier one has chosen, and keeps it."""
        own = self.seats[index]
        kept = {seat.racer_id for seat in self.seats[:index]}
        ids = [id for id in self.track.racers if id not in kept]
        racer = ids[(ids.index(own.racer_id) + step) % len(ids)]
        for other, seat in enumerate(self.seats):
            if seat.racer_id == racer:
                self.seats[other] = replace(own, player=seat.player)
        self.seats[index] = Seat(own.player, racer, self.track.racers[racer])


def _labelled(hud: Hud, row: Rect, title: str) -> Rect:
    label, room = row.inset(0, 5).split_x(row.width * 0.36, 8)
    hud.text(title, label, 17, bold=True)
    return room
