"""Chooses a picture from a folder, by its thumbnail."""

import io
import os
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps
from platformdirs import user_desktop_path, user_downloads_path, user_pictures_path

from game.art import palette
from game.content.library import IMAGE_SUFFIXES
from game.content.pictures.bitmap import FORMATS
from game.content.pictures.reading import remark_on
from game.editor.looks.page import tile
from game.editor.panels.paging import Pager
from game.engine.geometry import Rect
from game.formats import limits
from game.ui.app import App
from game.ui.screens.dialogs.questions import ask_for_path
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import Verbatim, tr

COLUMNS, CARD, GAP, THUMBNAIL = 6, 128, 8, 256


class ChoosePicture(Dialog):
    def __init__(self, app: App, folder: Path | None, then: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.then, self.pager = then, Pager("files")
        usual = {
            tr("Pictures"): user_pictures_path(),
            tr("Desktop"): user_desktop_path(),
            tr("Downloads"): user_downloads_path(),
            tr("Home folder"): Path.home(),
        }
        self.places = {name: path for name, path in usual.items() if os.path.isdir(path)}
        self._thumbnails: dict[Path, Path | bytes | None] = {}
        self._showing: list[Path] = []
        self._open(folder or next(iter(self.places.values()), Path.cwd()))

    def _open(self, path: Path) -> None:
        if not os.path.isdir(path):
            self.app.pop()
            self.then(path)
            return
        self.folder, self.pager.page = path, 0
        self.folders: list[Path] = []
        self.pictures: list[Path] = []
        with suppress(OSError):
            inside = [each for each in os.scandir(path) if not each.name.startswith(".")]
            inside.sort(key=lambda each: each.name.lower())
            self.folders = [Path(each) for each in inside if os.path.isdir(each)]
            named = (Path(each) for each in inside if each.name.lower().endswith(IMAGE_SUFFIXES))
            # The newest first: it is most often the one that was just drawn or taken.
            self.pictures = sorted(filter(os.path.isfile, named), key=os.path.getmtime)[::-1]

    def update(self, seconds: float) -> bool:
        """One thumbnail a frame."""
        if path := next((path for path in self._showing if path not in self._thumbnails), None):
            self._thumbnails[path] = _thumbnail_of(path)
        return path is not None

    def on_scroll(self, steps: float) -> None:
        self.pager.turn(1 if steps < 0 else -1)

    def draw(self, hud: Hud, area: Rect) -> None:
        body, footer = self.frame(hud, area, 1000, 690, tr("Choose a picture")).split_y(-44, 12)
        places, body = body.split_y(34, 6)
        where, grid = body.split_y(26, 4)
        above = self.folder.parent
        up = partial(self._open, above) if above != self.folder else None
        cells = places.columns(5, 8)
        hud.button("folder-up", tr("Up a folder"), cells[0], up, size=15)
        for number, (name, path) in enumerate(self.places.items()):
            go, here = partial(self._open, path), path == self.folder
            hud.button(f"place-{number}", name, cells[number + 1], go, selected=here, size=15)
        hud.text(Verbatim(str(self.folder)), where, 15, palette.SOFT_INK)
        self._draw_grid(hud, grid)
        typing, rest = footer.split_x(200, 14)
        words, cancel = rest.split_x(-170, 14)
        ask = partial(ask_for_path, self.app, tr("Choose a picture"), tr("A picture"), self._open)
        hud.button("type-path", tr("Type a path"), typing, ask)
        hud.text(tr("You can also drop a picture on the window."), words, 16, palette.SOFT_INK)
        hud.button("cancel", tr("Cancel"), cancel, self.app.pop, key="escape")

    def _draw_grid(self, hud: Hud, box: Rect) -> None:
        paths, self._showing = [*self.pictures, *self.folders], []
        if not paths:
            hud.text(tr("There are no pictures here."), box, 20, palette.SOFT_INK, align="centre")
        rows = [(paths[n : n + COLUMNS], CARD + GAP) for n in range(0, len(paths), COLUMNS)]
        for some, row in self.pager.lay_out(hud, box, rows):
            for path, cell in zip(some, row.split_y(CARD)[0].columns(COLUMNS, GAP), strict=False):
                tile(hud, f"file-{path.name}", cell, partial(self._open, path), False)
                picture, name = cell.inset(6).split_y(-20, 2)
                hud.text(Verbatim(path.name), name, 13, align="centre")
                if path in self.folders:
                    hud.picture("icons/folder", picture.inset(14))
                    continue
                self._showing.append(path)
                if source := self._thumbnails.get(path):
                    hud.picture(
                        self.app.painter.adopt(f"chosen/{abs(hash(path))}", source), picture
                    )
                elif path in self._thumbnails:
                    hud.picture("icons/warning", picture.inset(24))

    def on_drop(self, path: Path, point: object) -> bool:
        self._open(path)
        return True


def _thumbnail_of(path: Path) -> Path | bytes | None:
    if path.suffix.lower() == ".svg":
        return None if (remark := remark_on(path)) and remark[0] == "error" else path
    # Each of Pillow's decoders fails with classes of its own.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        with Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                return None
            image.thumbnail((THUMBNAIL, THUMBNAIL))  # which decodes no more of a JPEG than it needs
            ImageOps.exif_transpose(image).convert("RGBA").save(file := io.BytesIO(), "PNG")
        return file.getvalue()
    return None
