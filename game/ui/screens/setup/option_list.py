"""The options of a track at set-up: only those that it can use, each with its explanation."""

from functools import partial
from typing import Any

from game.art import palette
from game.art.raster.lettering import text_width
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.formats import limits
from game.formats.kinds.options import Offered, offered
from game.formats.problems import Problems
from game.view.hud import Hud
from game.words import tr

ROW, LAPS_ROW, PAGER, ON_A_PAGE = 56, 40, 34, 6
HOUSE_RULE = "#7b57b5"


class OptionList:
    def __init__(self, track: Track) -> None:
        self.track, self.page = track, 0
        self.clash: str | None = None
        """Why the track cannot be played with these options."""
        self._offered = self._usable()

    def _usable(self) -> list[Offered]:
        return [option for option in offered(self.track.options, self.track) if option.usable]

    @property
    def height(self) -> float:
        rows, paged = min(len(self._offered), ON_A_PAGE), len(self._offered) > ON_A_PAGE
        return rows * ROW + LAPS_ROW * bool(self.track.laps) + PAGER * paged

    def change(self, **changes: Any) -> None:
        """An option that this puts out of use goes back to its default."""
        track, before = self.track.changed(**changes), {option.key for option in self._offered}
        lapsed = (o for o in offered(track.options, track) if o.key in before and not o.usable)
        self.track, problems = track.changed(**{o.key: o.default for o in lapsed}), Problems()
        self._offered = self._usable()
        if self.track.ruleset.check:
            self.track.ruleset.check(self.track, problems)
        causes = [error.message.split(";")[0] for error in problems.errors]
        self.clash = tr("Not with these options: {cause}.", cause=causes[0]) if causes else None

    def draw(self, hud: Hud, box: Rect) -> None:
        if self.track.laps:
            row, box = box.split_y(LAPS_ROW)
            self._draw_laps(hud, row.inset(0, 5), self.track.laps)
        pages = -(-len(self._offered) // ON_A_PAGE)
        page = self.page % max(1, pages)
        if pages > 1:
            box, pager = box.split_y(-PAGER)
            label = tr("More options ({page} of {pages})", page=page + 1, pages=pages)
            turn = partial(setattr, self, "page", page + 1)
            hud.button("more-options", label, pager.inset(100, 3), turn, size=15)
        for option in self._offered[page * ON_A_PAGE :][:ON_A_PAGE]:
            row, box = box.split_y(ROW)
            self._draw_option(hud, row, option)

    def _draw_option(self, hud: Hud, box: Rect, option: Offered) -> None:
        hud.line([(box.x, box.y), (box.right, box.y)], stroke=palette.CARD, width=1.5)
        top, about = box.inset(0, 1).split_y(-19, 3)
        count = len(option.choices)
        longest = max(text_width(tr(label), 15, True) for label in option.choices)
        wide = min(count * max(76, longest + 26), box.width * 0.7)
        title, buttons = top.split_y(4)[1].split_x(-wide, 8)
        if option.house_rule:
            title = _draw_house_rule(hud, title, tr(option.title))
        hud.text(option.title, title, 17, bold=True)
        hud.text(option.about, about, 14, palette.SOFT_INK)
        cells = buttons.columns(count, 5)
        for (label, value), cell in zip(option.choices.items(), cells, strict=True):
            id, choose = (
                f"{option.key}-{label}".lower(),
                partial(self.change, **{option.key: value}),
            )
            selected = getattr(self.track.options, option.key) == value
            hud.button(id, tr(label), cell, choose, selected=selected, size=15)

    def _draw_laps(self, hud: Hud, box: Rect, laps: int) -> None:
        title, buttons = box.split_x(-152, 8)
        hud.text(tr("Laps"), title, 17, bold=True)
        fewer, count, more = buttons.moved(0, -2).columns(3, 5)
        hud.text(str(laps), count, 22, bold=True, align="centre")
        steps = (("fewer-laps", "−", fewer, laps - 1), ("more-laps", "+", more, laps + 1))
        for id, label, cell, to in steps:
            choose = partial(self.change, laps=to) if 1 <= to <= limits.LAPS else None
            hud.button(id, label, cell, choose, size=22)


def _draw_house_rule(hud: Hud, box: Rect, title: str) -> Rect:
    """A tag that follows the title. Returns the room for that."""
    words = tr("House rule")
    wide = text_width(words, 12 * hud.text_size, True) + 16
    room, rest = box.split_x(min(text_width(title, 17 * hud.text_size, True) + 8, box.width - wide))
    tag = rest._replace(width=wide).inset(0, 4)
    hud.box(tag, fill=HOUSE_RULE, rounding=10)
    hud.text(words, tag, 12, palette.WHITE, bold=True, align="centre")
    return room
