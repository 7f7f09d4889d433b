"""The menu: the ways to play, and every track with its thumbnail."""

from functools import partial
from pathlib import Path

from game.art import palette
from game.art.canvas import plain_look
from game.content.loader import Entry
from game.engine.geometry import Rect
from game.play.recording.folders import AUTOSAVES, REPLAYS, stored_in
from game.ui.app import App
from game.ui.file_watcher import FileWatcher
from game.ui.screens.menu.tracks.browser import Browser
from game.ui.screens.menu.tracks.catalogue import Card, Catalogue, was_ever_read
from game.ui.screens.screen import Screen
from game.view.hud import Hud
from game.words import tr

SIDE = 196


class Menu(Screen):
    """The player's profile is read after the first frame, which it would delay."""

    _drawn = _settled = False
    _catalogue: Catalogue | None = None
    _files: FileWatcher

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.browser = Browser(app, lambda: self.catalogue, self._open)

    def welcome_newcomer(self) -> None:
        """At the first launch: nothing has been played, and the menu has never been filled."""
        if not (self.app.settings.recent or was_ever_read() or stored_in(AUTOSAVES, REPLAYS)):
            from game.ui.screens.menu.welcome import Welcome

            self.app.push(Welcome(self.app, self.prepare_some))

    def on_show(self) -> None:
        self._unfinished = stored_in(AUTOSAVES)
        if self._catalogue:
            self._files.hurry()

    @property
    def catalogue(self) -> Catalogue:
        if self._catalogue is None or self._catalogue.loader is not self.app.loader:
            self._catalogue = Catalogue(self.app.loader, self.app.painter)
            self._files = FileWatcher(self.app, self._catalogue.stamp)
        return self._catalogue

    def update(self, seconds: float) -> bool:
        if self._catalogue and self._files.changed(seconds):
            self.app.use(self.app.loader.reloaded())
        if not self._drawn:
            return False
        if not self._settled:
            self._settled = True
            return True
        return self.prepare_some()

    def prepare_some(self) -> bool:
        """Read a few tracks, or paint a thumbnail. False once nothing is left to do."""
        if not self.catalogue.ready:
            self.catalogue.read_some()
            return True
        return self.catalogue.paint_one(self.browser.shown()[0])

    def on_scroll(self, steps: float) -> None:
        self.browser.turn(1 if steps < 0 else -1)

    def on_text(self, text: str) -> None:
        self.browser.on_text(text)

    def on_key(self, key: str, shift: bool) -> bool:
        return self.browser.on_key(key)

    def draw(self, hud: Hud, area: Rect) -> None:
        self._drawn = True
        hud.box(area._replace(height=96), fill=palette.DEEP_FELT)
        header, body = area.inset(24, 12).split_y(72, 28)
        ways, tracks = body.split_y(-6)[0].split_x(SIDE, 22)
        self._draw_header(hud, header)
        self._draw_ways(hud, ways)
        self.browser.draw(hud, tracks)

    def _draw_header(self, hud: Hud, box: Rect) -> None:
        logo, rest = box.split_x(72, 10)
        title, rest = rest.split_x(190, 24)
        hud.picture("logo", logo)
        name, motto = title.split_y(50)
        hud.text("Hairpin", name, 44, palette.GOLD, bold=True, outline=palette.INK)
        hud.text(tr("Tabletop racing games"), motto, 16, palette.PAPER)
        labels = {
            "saved": tr("Saves"),
            "new-track": tr("New track"),
            "mods": tr("Mods"),
            "settings": tr("Settings"),
        }
        player, buttons = rest.split_x(-650, 24)
        self._draw_player(hud, player.split_x(-262)[1].inset(0, 5))
        *cells, leave = buttons.inset(0, 14).columns(len(labels) + 1, 8)
        for (id, label), cell in zip(labels.items(), cells, strict=True):
            hud.button(id, label, cell, partial(self._go, id), size=17)
        hud.button("quit", tr("Quit"), leave, self.app.close, size=17)

    def _draw_player(self, hud: Hud, box: Rect) -> None:
        hud.button("players", "", box, partial(self._go, "players"))
        if self._settled:
            from game.ui.screens.profiles.faces import draw_face

            profiles = self.app.profiles
            face, words = box.inset(8, 4).split_x(54, 8)
            name, below = words.split_y(30)
            draw_face(hud, profiles.current.face, face)
            hud.text(profiles.current.title, name, 21, bold=True)
            if profiles.troubles:
                hud.text(tr("A problem with a profile"), below, 14, palette.BAD, bold=True)
            else:
                hud.text(tr("Players and trophies"), below, 14, palette.SOFT_INK)

    def _draw_ways(self, hud: Hud, box: Rect) -> None:
        ways: list[tuple[str, str, str, str | Path]] = [
            ("today", tr("Today's race"), "menu/today", "today"),
            ("surprise", tr("Surprise me"), "menu/surprise", "surprise"),
            ("challenges", tr("Challenges"), "menu/challenges", "challenges"),
            ("cups", tr("Cups"), "trophy", "cups"),
            ("learn", tr("Learn"), "coach", "learn"),
        ]
        if self._unfinished:
            ways.insert(0, ("continue", tr("Continue"), "icons/play", self._unfinished[0]))
        for (id, label, image, where), cell in zip(ways, box.rows(len(ways), 14), strict=True):
            first = id == "continue"
            hud.button(id, "", cell, partial(self._go, where), primary=first)
            picture, words = cell.inset(8, 7).split_y(-26)
            hud.picture(plain_look(image=image, colour=palette.WHITE), picture.inset(6 * first))
            ink = palette.WHITE if first else palette.INK
            hud.text(label, words, 19, ink, bold=True, align="centre")

    def _open(self, card: Card) -> None:
        self._go(self.catalogue.entry(card.id))

    def _go(self, where: str | Path | Entry) -> None:
        # The other screens would add a tenth to the time that the menu takes to open.
        from game.ui.screens.menu import navigation

        navigation.go(self.app, where)
