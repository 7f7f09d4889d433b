"""Switches for the help that a player gets."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.art import palette
from game.engine.geometry import Rect
from game.engine.rules.help import Help
from game.play.seats import Seat
from game.ui.app import App
from game.ui.screens.screen import Dialog
from game.ui.signs import draw_tick
from game.view.hud import Hud
from game.words import tr


def kinds_of_help() -> dict[str, tuple[str, str]]:
    return {
        "aiming_aid": (
            tr("Aiming aid"),
            tr("Guides your pull, and shows the slide."),
        ),
        "less_wobble": (tr("Less wobble"), tr("Flicks go closer to where you aim.")),
        "pictures": (tr("Prompts in pictures"), tr("Shows what to do, with no reading.")),
        "hand": (tr("Helping hand"), tr("A hand shows how to pull a car back.")),
    }


def help_picture(kind: str) -> str:
    return "help/" + kind.replace("_", "-")


def draw_switches(hud: Hud, box: Rect, help: Help, change: Callable[[Help], None]) -> None:
    kinds = kinds_of_help()
    for (kind, (title, about)), row in zip(kinds.items(), box.rows(len(kinds), 6), strict=True):
        on = getattr(help, kind)
        pointed = hud.control(f"help-{kind}", row, partial(change, replace(help, **{kind: not on})))
        fill, edge = ("#e3f3d6", palette.GOOD) if on else (palette.WHITE, palette.EDGE)
        hud.box(row, fill=fill, stroke=palette.GOLD if pointed else edge, width=2, rounding=12)
        picture, rest = row.inset(10, 5).split_x(row.height - 10, 10)
        words, tick = rest.split_x(-28, 6)
        name, below = words.split_y(words.height * 0.54)
        hud.picture(help_picture(kind), picture)
        hud.text(title, name, 18, bold=True)
        hud.text(about, below, 14, palette.SOFT_INK, top=True)
        draw_tick(hud, tick, on)


def store_help(app: App, profile: str, help: Help) -> None:
    if app.settings.aiming_aid and not help.aiming_aid:  # it is no longer for everyone
        app.change_settings(aiming_aid=False)
    app.profiles.change(profile, lambda kept: setattr(kept, "help", help))


class SeatHelp(Dialog):
    """Changes the help of people in this very list of seats, and in their profiles."""

    def __init__(self, app: App, seats: list[Seat], chosen: int, note: str = "") -> None:
        super().__init__(app)
        self.seats, self.chosen, self.note = seats, chosen, note

    def _change(self, help: Help) -> None:
        seat = self.seats[self.chosen] = replace(self.seats[self.chosen], help=help)
        if seat.profile:
            store_help(self.app, seat.profile, help)

    def draw(self, hud: Hud, area: Rect) -> None:
        seat = self.seats[self.chosen]
        body = self.frame(hud, area, 620, 560, tr("Help for {name}", name=seat.name))
        faces, rest = body.split_y(68, 14)
        switches, footer = rest.split_y(-50, 16)
        people = [index for index, each in enumerate(self.seats) if each.is_person]
        for index, cell in zip(people, faces.columns(len(people), 10, 76), strict=True):
            choose = partial(setattr, self, "chosen", index)
            hud.button(f"person-{index}", "", cell, choose, selected=index == self.chosen)
            hud.badge(self.seats[index].racer, cell.inset(5))
        draw_switches(hud, switches, seat.help, self._change)
        note, close = footer.split_x(-170, 12)
        hud.text(self.note, note, 15, palette.SOFT_INK)
        hud.button("close", tr("Close"), close, self.app.pop, primary=True, key="escape")
