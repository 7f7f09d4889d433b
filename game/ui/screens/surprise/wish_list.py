"""The controls that say what kind of track is wanted."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.art import palette
from game.authoring.generate.wishes import DIFFICULTIES, LENGTHS, SEEDS, Wishes
from game.content.loader import Loader
from game.content.themes import themes_for
from game.engine.geometry import Rect
from game.engine.rules.ruleset import RULESETS, Ruleset
from game.formats.kinds.tokens import TokenType
from game.formats.problems import Problems
from game.view.hud import Hud
from game.words import tr

HEADING, ROW, GAP = 28, 38, 6
TOKEN_COLUMNS, TOKEN_ROWS = 7, 2


class WishList:
    """With no game chosen, `wishes.ruleset` is empty, and each surprise draws one."""

    def __init__(self, loader: Loader, on_change: Callable[[], None]) -> None:
        self.loader, self.on_change = loader, on_change
        self.wishes = Wishes("", 0)
        self.games = [ruleset for ruleset in RULESETS.values() if ruleset.generator]
        self.games.sort(key=self._place_in_menu)
        self._page = 0

    def _place_in_menu(self, ruleset: Ruleset) -> int:
        box = self.loader.box(ruleset.game, Problems())
        return box.file.order if box else 0

    def drawn(self) -> Wishes:
        """With a new seed."""
        ruleset = self.wishes.ruleset or secrets.choice(self.games).id
        return replace(self.wishes, ruleset=ruleset, seed=secrets.randbelow(SEEDS))

    def _change(self, **changes: Any) -> None:
        if "ruleset" in changes:
            changes, self._page = {**changes, "theme": None, "tokens": ()}, 0
        self.wishes = replace(self.wishes, **changes)
        self.on_change()

    def draw(self, hud: Hud, box: Rect) -> None:
        hud.panel(box)
        title, rest = box.inset(20, 14).split_y(40)
        hud.text(tr("Surprise me"), title, 30, bold=True)
        games = {"": tr("Any game")} | {ruleset.id: tr(ruleset.name) for ruleset in self.games}
        lengths = zip(LENGTHS, (tr("Short"), tr("Medium"), tr("Long")), strict=True)
        levels = zip(DIFFICULTIES, (tr("Low"), tr("Medium"), tr("High")), strict=True)
        rest = self._draw_choice(hud, rest, tr("Game"), "ruleset", games)
        rest = self._draw_choice(hud, rest, tr("Length"), "length", dict(lengths))
        rest = self._draw_choice(hud, rest, tr("Difficulty"), "difficulty", dict(levels))
        if ruleset := RULESETS.get(self.wishes.ruleset):
            self._draw_tokens(hud, self._draw_themes(hud, rest, ruleset), ruleset)
        else:
            more = tr(
                "Choose a game, and you can also choose a theme and what must be on the track."
            )
            hud.text(more, rest.inset(0, 16), 16, palette.SOFT_INK, top=True)

    def _draw_choice(
        self, hud: Hud, box: Rect, title: str, key: str, labels: dict[Any, str]
    ) -> Rect:
        columns = max(3, -(-len(labels) // 2))
        rows = -(-len(labels) // columns)
        room, rest = _headed(hud, box, title, rows * (ROW + GAP) - GAP)
        cells = [cell for row in room.rows(rows, GAP) for cell in row.columns(columns, GAP)]
        for (value, label), cell in zip(labels.items(), cells, strict=False):
            choose, chosen = (
                partial(self._change, **{key: value}),
                getattr(self.wishes, key) == value,
            )
            hud.button(f"{key}-{value or 'any'}", label, cell, choose, selected=chosen, size=15)
        return rest

    def _draw_themes(self, hud: Hud, box: Rect, ruleset: Ruleset) -> Rect:
        themes = themes_for(ruleset.layout.theme_section, self.loader.library)
        if not themes:
            return box
        room, rest = _headed(hud, box, tr("Theme"), ROW)
        ids: list[str | None] = [None, *themes]
        now = ids.index(self.wishes.theme)
        back, room = room.split_x(56, GAP)
        name, on = room.split_x(-56, GAP)
        for id, label, cell, step in (("theme-back", "◄", back, -1), ("theme-on", "►", on, 1)):
            hud.button(id, label, cell, partial(self._change, theme=ids[(now + step) % len(ids)]))
        chosen = themes[self.wishes.theme].name if self.wishes.theme else tr("Any theme")
        hud.text(chosen, name, 18, bold=True, align="centre")
        return rest

    def _draw_tokens(self, hud: Hud, box: Rect, ruleset: Ruleset) -> None:
        found = self.loader.box(ruleset.game, Problems())
        types = found.types.templates if found else {}
        ids = [id for id, kind in types.items() if kind.placeable]
        cells = box.split_y(HEADING)[1].rows(TOKEN_ROWS, GAP, 62)
        cells = [cell for row in cells for cell in row.columns(TOKEN_COLUMNS, GAP)]
        if len(ids) > len(cells):
            size = len(cells) - 1
            first = self._page % -(-len(ids) // size) * size
            ids = ids[first : first + size]
            hud.button("tokens-on", "►", cells[-1], partial(setattr, self, "_page", self._page + 1))
        named: Sequence[str] = self.wishes.tokens
        for id, cell in zip(ids, cells, strict=False):
            if self._draw_token(hud, id, types[id], cell):
                named = [id]
        names = ", ".join(tr(types[id].name or id.replace("-", " ").capitalize()) for id in named)
        _headed(hud, box, tr("Must have: {tokens}", tokens=names) if names else tr("Must have"), 0)

    def _draw_token(self, hud: Hud, id: str, kind: TokenType, box: Rect) -> bool:
        chosen = id in self.wishes.tokens
        toggle = partial(self._change, tokens=tuple(sorted({*self.wishes.tokens} ^ {id})))
        pointed = hud.button(f"with-{id}", "", box, toggle, selected=chosen)
        look = next((c.template.look for c in kind.children if not kind.look.image), kind.look)
        hud.picture(look, Rect.around(box.centre, *[min(box.width, box.height) - 12] * 2))
        if chosen:
            hud.label("✓", (box.right - 10, box.y + 11), 16, outline=palette.WHITE)
        return pointed


def _headed(hud: Hud, box: Rect, title: str, height: float) -> tuple[Rect, Rect]:
    """Room of this height under a heading, and what is left below it."""
    heading, rest = box.split_y(HEADING)
    hud.text(title, heading, 16, palette.SOFT_INK, bold=True)
    return rest.split_y(height, 8)
