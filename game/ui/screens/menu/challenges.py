"""The shelf of challenges, by game, with the stars that the current player has won."""

from functools import partial

from game.art import palette
from game.engine.geometry import Rect
from game.ui.app import App
from game.ui.file_watcher import FileWatcher
from game.ui.screens.challenges.listing import Listed, list_challenges
from game.ui.screens.challenges.playing import ChallengeScreen
from game.ui.screens.dialogs.reading import problems_page
from game.ui.screens.mods.trust import ask_trust
from game.ui.screens.profiles.faces import draw_face
from game.ui.screens.screen import Screen
from game.ui.signs import draw_star, draw_stars
from game.view.hud import Hud
from game.words import tr

COLUMNS, ROWS = 5, 2
PAGE = COLUMNS * ROWS


class Challenges(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game: str | None = None
        """The id of the ruleset that shows. Files whose game is unknown are under ""."""
        self.page = 0
        self._list()

    def _list(self) -> None:
        self._loader, self._files = self.app.loader, FileWatcher(self.app)
        self.shelves: dict[str, list[Listed]] = {}
        for item in list_challenges(self._loader):
            self.shelves.setdefault(item.ruleset.id if item.ruleset else "", []).append(item)
        kept = self.game if self.game in self.shelves else next(iter(self.shelves), None)
        self._choose(kept, self.page)

    @property
    def _shelf(self) -> list[Listed]:
        return self.shelves.get(self.game or "", [])

    @property
    def _shown(self) -> list[Listed]:
        return self._shelf[self.page * PAGE :][:PAGE]

    def _choose(self, game: str | None, page: int = 0) -> None:
        self.game = game
        self.page = max(0, min(page, (len(self._shelf) - 1) // PAGE))

    def on_scroll(self, steps: float) -> None:
        self._choose(self.game, self.page + (1 if steps < 0 else -1))

    def update(self, seconds: float) -> bool:
        if self._files.changed(seconds):
            self.app.use(self.app.loader.reloaded())
        if self._loader is not self.app.loader:
            self._list()
            return True
        if unread := next((item for item in self._shown if not item.is_read), None):
            unread.read(self._loader, self.app.painter)
        return unread is not None

    def open(self, item: Listed) -> None:
        app = self.app
        while app.screen is not self:
            app.pop()
        game = next(game for game, shelf in self.shelves.items() if item in shelf)
        self._choose(game, self.shelves[game].index(item) // PAGE)
        item.read(self._loader, app.painter)
        challenge = item.challenge
        waiting = challenge.track.waiting if challenge else self._loader.awaits_trust(item.path)
        if waiting:
            ask_trust(app, list(waiting), lambda: None)
        elif challenge is None:
            app.push(problems_page(app, item.path.name, item.problems))
        else:
            everything = [each for shelf in self.shelves.values() for each in shelf]
            later = everything[everything.index(item) + 1 :]
            go_on = partial(self.open, later[0]) if later else None
            app.push(ChallengeScreen(app, item.id, challenge, go_on))

    def _earned(self, item: Listed) -> int:
        return min(item.most_stars, self.app.profiles.current.stars.get(item.id, 0))

    def _tally(self, items: list[Listed]) -> str:
        return f"{sum(map(self._earned, items))} / {sum(item.most_stars for item in items)}"

    def draw(self, hud: Hud, area: Rect) -> None:
        hud.box(area._replace(height=84), fill=palette.DEEP_FELT)
        header, rest = area.inset(28, 12).split_y(60, 26)
        tabs, rest = rest.split_y(58, 18)
        grid, footer = rest.split_y(-48, 16)
        self._draw_header(hud, header)
        self._draw_tabs(hud, tabs)
        cells = [cell for row in grid.rows(ROWS, 16) for cell in row.columns(COLUMNS, 16)]
        fresh = next((item for item in self._shelf if not self._earned(item)), None)
        for number, (item, cell) in enumerate(zip(self._shown, cells, strict=False), 1):
            self._draw_card(hud, item, self.page * PAGE + number, cell, item is fresh)
        if not self.shelves:
            hud.text(tr("There are no challenges."), grid, 24, palette.PAPER, align="centre")
        self._draw_footer(hud, footer.moved(0, -4), fresh)

    def _draw_header(self, hud: Hud, box: Rect) -> None:
        profile = self.app.profiles.current
        title, player = box.split_x(-420)
        hud.text(tr("Challenges"), title, 38, palette.PAPER, bold=True)
        name, rest = player.split_x(-224, 10)
        face, rest = rest.split_x(52, 14)
        star, total = rest.split_x(36, 8)
        hud.text(profile.title, name, 20, palette.PAPER, bold=True, align="right")
        draw_face(hud, profile.face, face)
        draw_star(hud, star.centre, 18, lit=True)
        everything = [item for shelf in self.shelves.values() for item in shelf]
        hud.text(self._tally(everything), total, 24, palette.GOLD, bold=True)

    def _draw_tabs(self, hud: Hud, box: Rect) -> None:
        cells = box.columns(len(self.shelves), 10, 300)
        for (game, shelf), cell in zip(self.shelves.items(), cells, strict=True):
            choose = partial(self._choose, game)
            hud.button(f"game-{game}", "", cell, choose, selected=game == self.game)
            name, tally = cell.inset(8, 5).split_y(26)
            ruleset = shelf[0].ruleset
            hud.text(ruleset.name if ruleset else tr("Other"), name, 19, bold=True, align="centre")
            star, count = Rect.around(tally.centre, 84, tally.height).split_x(18, 5)
            draw_star(hud, star.centre, 9, lit=any(map(self._earned, shelf)))
            hud.text(self._tally(shelf), count, 15)

    def _draw_card(self, hud: Hud, item: Listed, number: int, box: Rect, is_next: bool) -> None:
        pointed = hud.control(f"challenge-{item.id}", box, partial(self.open, item))
        box = box.moved(0, -4 if pointed else 0)
        hud.panel(
            box, palette.WHITE if pointed else palette.PAPER, palette.GOLD if pointed else None
        )
        picture, rest = box.inset(8).split_y(-62, 4)
        name, stars = rest.split_y(28, 2)
        hud.box(picture, fill=palette.CARD, rounding=9)
        if item.thumbnail:
            hud.picture(item.thumbnail, picture.inset(2))
        elif item.is_read:
            locked = item.challenge or self._loader.awaits_trust(item.path)
            icon = "mods/locked" if locked else "icons/warning"
            hud.picture(icon, Rect.around(picture.centre, 56, 56))
        corner, fill = (box.x + 20, box.y + 20), palette.ACCENT if is_next else palette.INK
        hud.circle(corner, 15, fill=fill, stroke=palette.PAPER, width=2.5)
        hud.label(str(number), corner, 16, palette.WHITE)
        hud.text(item.name, name, 19, bold=True, align="centre")
        draw_stars(hud, stars, self._earned(item), item.most_stars)

    def _draw_footer(self, hud: Hud, box: Rect, fresh: Listed | None) -> None:
        back, rest = box.split_x(140, 20)
        rest, play = rest.split_x(-220, 14)
        words, pages = rest.split_x(-130, 14)
        hud.button("back", tr("Back"), back, self.app.pop, key="escape")
        pointed = (item for item in self._shown if hud.pointed == f"challenge-{item.id}")
        if (item := next(pointed, None)) and item.challenge:
            hud.text(item.challenge.file.description, words, 17, palette.PAPER, align="centre")
        if len(self._shelf) > PAGE:
            earlier, later = pages.columns(2, 8)
            more = (self.page + 1) * PAGE < len(self._shelf)
            up = partial(self.on_scroll, 1) if self.page else None
            down = partial(self.on_scroll, -1) if more else None
            hud.button("pageup", "◄", earlier, up, key="pageup")
            hud.button("pagedown", "►", later, down, key="pagedown")
        if fresh:
            label = tr("Play number {number}", number=self._shelf.index(fresh) + 1)
            hud.button("play", label, play, partial(self.open, fresh), primary=True, size=20)
