"""Surprise me: generates a track, to play, to edit or to pass over."""

from functools import partial
from pathlib import Path

from game.authoring.generate.proving import track_in
from game.authoring.generate.search import generate
from game.authoring.generate.wishes import Wishes
from game.content.loader import Loader
from game.content.own_tracks import free_path
from game.content.writing import write_file
from game.engine.geometry import Rect
from game.formats.problems import Problems
from game.play.background import Report
from game.ui.app import App
from game.ui.screens.screen import Screen
from game.ui.screens.setup.track_setup import open_track
from game.ui.screens.surprise.making import Making
from game.ui.screens.surprise.wish_list import WishList
from game.view.hud import Hud
from game.words import tr

SIDE = 440


class SurpriseMe(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.wish_list = WishList(app.loader, self._another)
        self.making = self._started()
        self._path: Path | None = None

    def _started(self) -> Making:
        read = partial(track_in, loader=self.app.loader, problems=Problems())
        making = Making(self.app, partial(_text_for, self.wish_list.drawn()), read)
        making.start()
        return making

    def _another(self) -> None:
        self.making.cancel()
        self.making, self._path = self._started(), None

    def on_close(self) -> None:
        self.making.cancel()

    def update(self, seconds: float) -> bool:
        return self.making.update(seconds)

    def draw(self, hud: Hud, area: Rect) -> None:
        body, footer = area.inset(28, 20).split_y(-54, 18)
        wishes, result = body.split_x(SIDE, 20)
        self.wish_list.draw(hud, wishes)
        self.making.draw(hud, result)
        hud.button("back", tr("Back"), footer.split_x(140)[0], self.app.pop, key="escape")
        another, edit, play = footer.split_x(-result.width)[1].columns(3, 12)
        made = self.making.track is not None
        if self.making.busy:
            hud.button("cancel", tr("Cancel"), another, self.making.cancel)
        else:
            hud.button("another", tr("Another"), another, self._another, primary=not made, key="a")
        if made:
            hud.button("edit", tr("Edit"), edit, self._edit)
            hud.button("play", tr("Play"), play, self._play, primary=True, size=22)

    def _kept(self) -> Path:
        """A track that is played or edited joins the player's own, once."""
        if self._path is None or not self._path.exists():
            assert self.making.track is not None
            path = free_path(self.making.track.name, self.app.loader.library)
            write_file(path, self.making.text.encode())
            self._path = path
        self.app.use(self.app.loader.reloaded())
        return self._path

    def _play(self) -> None:
        path = self._kept()
        open_track(self.app, self.app.loader.entry(path))

    def _edit(self) -> None:
        self.app.editor.open_editor(self.app, self._kept())


def _text_for(wishes: Wishes, loader: Loader, report: Report) -> str:
    return generate(wishes, lambda: loader, 1, report).text
