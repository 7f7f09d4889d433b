"""A dialog of paragraphs, in pages: a game's rules, or a file's problems."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.art import palette
from game.art.raster.lettering import LINE_HEIGHT, wrapped
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.formats.problems import Problem
from game.ui.app import App
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import tr

WIDTH, TEXT_SIZE, GAP, MOST_TEXT_HEIGHT = 860, 19, 14, 470
TEXT_WIDTH = WIDTH - 56 - 24


class Reading(Dialog):
    def __init__(
        self,
        app: App,
        title: str,
        paragraphs: Sequence[str],
        extra: tuple[str, str, Callable[[], object]] | None = None,
    ) -> None:
        """`extra` is a further button: its id, its label and what it does."""
        super().__init__(app)
        self.title, self.page, self.extra = title, 0, extra
        self.pages: list[list[tuple[str, float]]] = [[]]
        size = TEXT_SIZE * app.settings.text_size
        for paragraph in paragraphs:
            lines = len(wrapped(tr(paragraph), TEXT_WIDTH, size))
            height = min(MOST_TEXT_HEIGHT - GAP, lines * size * LINE_HEIGHT)
            if _height_of(self.pages[-1]) + height > MOST_TEXT_HEIGHT:
                self.pages.append([])
            self.pages[-1].append((paragraph, height))

    def on_scroll(self, steps: float) -> None:
        self.page = min(max(0, self.page + (1 if steps < 0 else -1)), len(self.pages) - 1)

    def draw(self, hud: Hud, area: Rect) -> None:
        body = self.frame(hud, area, WIDTH, max(map(_height_of, self.pages)) + 160, self.title)
        text, buttons = body.split_y(-48)
        for paragraph, height in self.pages[self.page]:
            line, text = text.split_y(height, GAP)
            hud.circle((line.x + 6, line.y + 12), 5, fill=palette.ACCENT)
            hud.text(paragraph, line.split_x(-TEXT_WIDTH)[1], TEXT_SIZE, top=True)
        back, *middle, close, on = buttons.columns(4 if self.extra else 3, 14, 190)
        if self.extra:
            id, label, on_click = self.extra
            hud.button(id, label, middle[0], on_click)
        hud.button("close", tr("Close"), close, self.app.pop, primary=True, key="escape")
        if len(self.pages) > 1:
            earlier = partial(self.on_scroll, 1) if self.page else None
            later = partial(self.on_scroll, -1) if self.page < len(self.pages) - 1 else None
            hud.button("pageup", "◄", back, earlier, key="pageup")
            hud.button("pagedown", "►", on, later, key="pagedown")


def _height_of(page: list[tuple[str, float]]) -> float:
    return sum(height + GAP for _, height in page)


def open_rules(app: App, track: Track) -> None:
    paragraphs = track.game.help.get(track.ruleset.id) or [track.game.description]
    app.push(Reading(app, tr("How to play {game}", game=track.ruleset.name), paragraphs))


def problems_page(app: App, name: str, problems: Iterable[Problem]) -> Reading:
    return Reading(app, tr("What to mend in {file}", file=name), [str(p) for p in problems])
