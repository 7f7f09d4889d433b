"""The log, grouped by turn, with the latest at its foot. It scrolls back to the match's start."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice

from game.art import palette
from game.art.canvas import plain_look
from game.art.raster.lettering import text_height, text_width
from game.engine.geometry import Point, Rect
from game.view.hud import Hud
from game.view.log import Line, LogEntry, Place, Turn
from game.view.playback import Playback
from game.words import tr, translated

SIZE, CAUSE_SIZE, HEADING, SPACING, INDENT = 14, 13, 23, 3, 9
BAR, THUMB, NOTCH = 22, 26, 2
OLDER, CAUSE = "#c5ddd3", "#f3d98b"


class LogPanel:
    def __init__(self, playback: Playback) -> None:
        self._playback, self._log = playback, playback.log
        self.box = self._track = Rect(0, 0, 0, 0)
        self.enlarged = False
        """Whether it takes the room of the seats' cards too."""
        self._foot: Place | None = None
        """The last line that shows, while it is scrolled back."""
        self._shown, self._more, self._text_size = 0, False, 1.0

    def scroll(self, lines: int) -> None:
        """Back, or with a negative number, towards the present."""
        if lines > 0:
            self._rest_on([place for place, _ in islice(self._log.back(self._foot), lines + 1)])
        elif self._foot:
            later = [place for place, _ in islice(self._log.on(self._foot), 1 - lines)]
            self._rest_on(later)

    def page(self, pages: int) -> None:
        self.scroll(pages * max(1, self._shown - 1))

    def go_to(self, share: float) -> None:
        """From 0, the start of the match, to 1."""
        step = round(min(1, max(0, share)) * self._log.steps)
        self._rest_on([place for place, _ in islice(self._log.on((step, 0)), 1)])

    def holds_bar(self, point: Point) -> bool:
        return self._track.contains(point)

    def drag_bar(self, point: Point) -> None:
        self.go_to((point[1] - self._track.y - THUMB / 2) / max(1, self._track.height - THUMB))

    def _rest_on(self, places: list[Place]) -> None:
        """On the last of them, but never so far back that the panel is half empty."""
        first_page = self._fitting(self._log.on((0, 0)))
        foot = max(places[-1], first_page[-1][0]) if places and first_page else None
        latest = next(self._log.back(), None)
        self._foot = foot if foot and latest and foot < latest[0] else None

    @property
    def _room(self) -> Rect:
        return self.box.inset(8, 5).split_x(-BAR + 4)[0]

    def _heights(self, entry: LogEntry) -> tuple[float, float]:
        width, growth = self._room.width - INDENT, self._text_size
        cause = entry.cause and text_height(translated(entry.cause), width, CAUSE_SIZE * growth)
        return text_height(translated(entry.text), width, SIZE * growth), cause or 0

    def _fitting(self, lines: Iterator[tuple[Place, Line]]) -> list[tuple[Place, Line]]:
        """As many as there is room for, with a heading for each turn. Never none."""
        fitting: list[tuple[Place, Line]] = []
        left = self._room.height
        for place, line in lines:
            new_turn = not fitting or fitting[-1][1].turn != line.turn
            left -= sum(self._heights(line.entry)) + SPACING + HEADING * new_turn
            if left < 0 and fitting:
                break
            fitting.append((place, line))
        return fitting

    def draw(self, hud: Hud, box: Rect) -> None:
        self.box, self._text_size = box, hud.text_size
        if self._foot and self._foot[0] >= self._log.steps:  # that has been undone
            self._foot = None
        shown = self._fitting(self._log.back(self._foot))[::-1]
        self._shown = len(shown)
        self._more = bool(shown) and len(list(islice(self._log.back(shown[0][0]), 2))) > 1
        hud.box(box, fill=palette.DEEP_FELT, rounding=14)
        room = self._room
        for turn, lines in groupby((line for _, line in shown), key=lambda line: line.turn):
            heading, room = room.split_y(HEADING)
            colour, top = self._draw_heading(hud, turn, heading), room.y
            for line in lines:
                latest = line is shown[-1][1] and not self._foot
                room = self._draw_entry(hud, line.entry, room, palette.WHITE if latest else OLDER)
            stripe = Rect(room.x + 1, top + 1, 3, room.y - top - SPACING - 1)
            hud.box(stripe, fill=colour, rounding=1.5)
        self._draw_bar(hud, box.inset(3, 5).split_x(-BAR)[1])

    def _draw_heading(self, hud: Hud, turn: Turn, box: Rect) -> str:
        """Returns the turn's colour."""
        number = tr("Round {number}", number=turn.round)
        if turn.seat is None:
            hud.text(number, box, SIZE, palette.GOLD, bold=True)
            return palette.GOLD
        seat = self._playback.seats[turn.seat]
        counter, rest = box.split_x(17, 5)
        name, beside = rest.split_x(-text_width(number, 12) - 2, 4)
        look = plain_look(colour=seat.racer.colour, symbol=seat.racer.symbol)
        hud.picture(look, Rect.around(counter.centre, counter.width, counter.width))
        hud.text(seat.name, name, SIZE, palette.WHITE, bold=True)
        hud.text(number, beside, 12, palette.GOLD, align="right")
        return palette.lighter(seat.racer.colour, 0.2)

    def _draw_entry(self, hud: Hud, entry: LogEntry, room: Rect, ink: str) -> Rect:
        """Returns the room below it."""
        parts = ((entry.text, SIZE, ink), (entry.cause, CAUSE_SIZE, CAUSE))
        for (words, size, colour), height in zip(parts, self._heights(entry), strict=True):
            if words and room.height > 0:
                line, room = room.split_y(min(height, room.height))
                hud.text(words, line.split_x(INDENT)[1], size, colour, top=True)
        return room.split_y(SPACING)[1]

    def _draw_bar(self, hud: Hud, box: Rect) -> None:
        size, rest = box.split_y(BAR, 2)
        back, rest = rest.split_y(BAR)
        self._track, on = rest.split_y(-BAR)
        title = tr("Smaller log") if self.enlarged else tr("Larger log")
        # In a challenge, L leads to the shelf.
        letter = None if any(control.key == "l" for control in hud.controls) else "l"
        title = f"{title} (L)" if letter else title
        buttons = [
            ("log-size", "whole-board", size, self._enlarge, letter, title),
            ("log-back", "up", back, self._more and partial(self.page, 1), None, tr("Earlier")),
            ("log-on", "down", on, self._foot and partial(self.page, -1), None, tr("Later")),
        ]
        for id, icon, cell, click, key, name in buttons:
            if hud.control(id, cell, click or None, key=key):
                hud.box(cell, fill=palette.FELT, rounding=7)
                scrolling = tr("The wheel scrolls through the whole match, as does the bar.")
                hud.explanation = (name, scrolling) if id == "log-size" else None
            look = plain_look(image=f"icons/{icon}", colour=palette.PAPER)
            hud.picture(look, cell.inset(4), opacity=0.9 if click else 0.25)
        if (self._more or self._foot) and self._track.height > THUMB:
            rail = self._track.inset(8, 0)
            share = self._foot[0] / self._log.steps * self._more if self._foot else 1
            thumb = Rect(rail.x, rail.y + (rail.height - THUMB) * share, rail.width, THUMB)
            hud.box(rail, fill=palette.darker(palette.DEEP_FELT), rounding=3)
            hud.box(thumb, fill=palette.GOLD if self._foot else OLDER, rounding=3)

    def _enlarge(self) -> None:
        self.enlarged = not self.enlarged

    def on_key(self, key: str) -> bool:
        if key in ("pageup", "pagedown"):
            self.page(1 if key == "pageup" else -1)
        elif key in ("home", "end"):
            self.go_to(key == "end")
        else:
            return False
        return True

    def on_scroll(self, notches: float) -> None:
        self.scroll(round(notches * NOTCH))
