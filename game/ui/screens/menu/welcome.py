"""The first launch: two ways in, in place of the whole menu."""

from collections.abc import Callable
from functools import partial

from game.art import palette
from game.art.canvas import plain_look
from game.engine.geometry import Rect, towards
from game.player.languages import languages_in
from game.ui.app import App
from game.ui.screens.screen import Screen
from game.view.hud import Hud
from game.words import tr

MOST_LANGUAGES = 4
# Beside the title: a face, its colour, and its place from the middle.
CROWD = (
    ("faces/fox", "#5aa9e6", -500, -150),
    ("faces/frog", "#f5c431", -385, -235),
    ("faces/panda", "#f08a9b", 385, -235),
    ("faces/lion", "#45b8a4", 500, -150),
)


class Welcome(Screen):
    """Meanwhile the menu behind it reads its tracks. Pictures wait for the second frame."""

    _drawn = False

    def __init__(self, app: App, meanwhile: Callable[[], bool]) -> None:
        super().__init__(app)
        self._meanwhile, self._languages = meanwhile, dict[str, str]()

    def update(self, seconds: float) -> bool:
        if not self._drawn:
            return False
        if not self._languages:
            found = languages_in(self.app.loader.library)
            self._languages = {code: file.name for code, file in found.items()}
            return True
        return self._meanwhile()

    def _go(self, where: str) -> None:
        from game.ui.screens.menu import navigation  # the window opens sooner without it

        navigation.go(self.app, where)

    def draw(self, hud: Hud, area: Rect) -> None:
        x, y = area.centre
        self._drawn, settled = True, bool(self._languages)
        if settled:
            self._draw_road(hud, area)
            for face, colour, across, down in CROWD:
                box = Rect.around((x + across, y + down), 112, 112)
                hud.picture(plain_look(image=face, colour=colour), box, angle=-across / 40)
            hud.picture("logo", Rect(x - 270, y - 310, 150, 150))
        title, motto = Rect(x - 104, y - 306, 400, 144).split_y(108)
        hud.text("Hairpin", title, 100, palette.GOLD, bold=True, outline=palette.INK)
        hud.text(tr("Tabletop racing games"), motto.moved(6, 0), 26, palette.PAPER)
        play, learn = Rect.around((x, y + 20), 760, 290).columns(2, 40)
        ways = (
            ("play", tr("Play"), tr("Start with an easy race."), "trophies/flag", play),
            ("learn", tr("New here?"), tr("Learn a game by playing it."), "coach", learn),
        )
        for id, label, about, image, box in ways:
            hud.button(id, "", box, partial(self._go, id), primary=id == "play")
            picture, words = box.inset(18, 22).split_y(-104, 6)
            name, below = words.split_y(62)
            ink = palette.WHITE if id == "play" else palette.INK
            if settled:
                hud.picture(image, picture)
            hud.text(label, name, 48, ink, bold=True, align="centre")
            hud.text(about, below, 20, ink, align="centre")
        footer = area.inset(28, 22).split_y(-44)[1]
        everything = footer.split_x(-220)[1]
        hud.button("menu", tr("All tracks"), everything, self.app.pop, key="escape")
        languages = list(self._languages.items())[:MOST_LANGUAGES]
        cells = footer._replace(width=140 * len(languages)).columns(len(languages), 8)
        for (code, language), cell in zip(languages, cells, strict=True):
            choose = partial(self.app.change_settings, language=code)
            hud.button(
                f"language-{code}",
                language,
                cell,
                choose,
                selected=code == self.app.settings.language,
            )

    def _draw_road(self, hud: Hud, area: Rect) -> None:
        """A road that comes in under the buttons, and leaves after a hairpin bend."""
        (x, y), left = area.centre, area.x - 60
        bend = [towards((x + 410, y + 115), angle, 115) for angle in range(90, -91, -10)]
        road = [(left, y + 230), *bend, (left, y)]
        hud.line(road, stroke=palette.WHITE, width=86)
        hud.line(road, stroke="#4a4f57", width=74)
        hud.line(road, stroke=palette.WHITE, width=4, dash=(22, 22))
        cars = (
            ("hot-rod", "#e2483d", (x + 525, y + 115), 90),
            ("buggy", "#f5c431", (x + 130, y + 244), 0),
            ("van", "#3f9c4b", (x - 90, y + 216), 0),
            ("speedster", "#3a7bd5", (x - 500, y), 180),
        )
        for car, colour, at, angle in cars:
            look = plain_look(image=f"joyride/cars/{car}", colour=colour)
            hud.picture(look, Rect.around(at, 104, 56), angle)
