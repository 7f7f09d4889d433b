"""Brings an author's picture to their track: checked, no larger than is of use, and beside it."""

import io
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from PIL import Image

from game.content.library import IMAGE_SUFFIXES
from game.content.pictures.faults import BadPicture
from game.content.pictures.reading import picture_bytes, read_picture, remark_on
from game.content.portable import stem_for
from game.content.writing import write_file
from game.editor.document import Document
from game.editor.looks.choosing import ChoosePicture
from game.formats import limits
from game.formats.problems import BadInput
from game.mods.review import OTHER_PICTURES
from game.ui.app import App
from game.ui.screens.dialogs.reading import Reading
from game.words import tr

# In pixels. Every save of a match carries the picture, so it is kept no larger than it shows.
SCENERY_SIDE, BACKGROUND_SIDE = 1200, 3000
FOLDER = "pictures"
Save = Callable[[Callable[[], object]], None]
"""Saves the track, as a copy if it must, and then goes on."""


def is_picture(path: Path) -> bool:
    """By its name. One of a kind that cannot be read counts too, to be refused as a picture."""
    return path.suffix.lower() in (*IMAGE_SUFFIXES, *OTHER_PICTURES) and not path.is_dir()


def prepared(path: Path, longest: int) -> tuple[bytes, str]:
    """The file to keep, and its suffix. Raises `BadPicture`."""
    if (remark := remark_on(path)) and remark[0] == "error":
        raise BadPicture(remark[1])
    picture = read_picture(path)
    if not isinstance(picture, Image.Image):
        return picture_bytes(path), ".svg"
    # Written anew, a photograph no longer says where it was taken.
    is_photograph = picture.format != "PNG" and picture.mode == "RGB"
    picture.thumbnail((longest, longest))
    picture.info = {}
    picture.save(file := io.BytesIO(), "JPEG" if is_photograph else "PNG", quality=90)
    if file.tell() > limits.IMAGE_BYTES:
        picture.save(file := io.BytesIO(), "WEBP", quality=90)
        return file.getvalue(), ".webp"
    return file.getvalue(), ".jpg" if is_photograph else ".png"


def copy_beside(track: Path, name: str, data: bytes, suffix: str) -> str:
    """Its path from the track. No other picture is replaced. Raises `BadInput`."""
    stem = stem_for(name, 40, "picture")
    names = (f"./{FOLDER}/{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    written = next(name for name in names if _can_hold(track.parent / name, data))
    write_file(track.parent / written, data)
    return written


def _can_hold(path: Path, data: bytes) -> bool:
    try:
        return not path.exists() or picture_bytes(path) == data
    except BadPicture:
        return False


class Importer:
    def __init__(self, app: App, document: Document, save: Save) -> None:
        self.app, self.document, self.save = app, document, save
        self._folder: Path | None = None

    def choose(self, then: Callable[[Path], object]) -> None:
        def chosen(path: Path) -> None:
            self._folder = path.parent
            then(path)

        self.app.push(ChoosePicture(self.app, self._folder, chosen))

    def bring(self, path: Path, longest: int, then: Callable[[str], object]) -> None:
        """`then` gets the picture's path from the track, unless it is refused."""
        try:
            data, suffix = prepared(path, longest)
        except BadPicture as fault:
            self._refuse(path, f"{path.name} {fault}.")
            return
        document, keep = self.document, partial(self._keep, path, data, suffix, then)
        # Nothing is written into the game's own folder, nor unasked into a mod's.
        if document.is_shipped or document.loader.library.mod_at(document.path):
            self.save(keep)
        else:
            keep()

    def _keep(self, path: Path, data: bytes, suffix: str, then: Callable[[str], object]) -> None:
        try:
            written = copy_beside(self.document.path, path.stem, data, suffix)
        except BadInput as error:
            self._refuse(path, str(error))
            return
        then(written)

    def _refuse(self, path: Path, why: str) -> None:
        kinds = tr(
            "Hairpin takes an SVG, PNG, JPEG or WebP of up to {size} MB and "
            "{pixels} million pixels.",
            size=limits.IMAGE_BYTES // 10**6,
            pixels=limits.IMAGE_PIXELS // 10**6,
        )
        said = [why, kinds, tr("Your track is as it was.")]
        self.app.push(Reading(self.app, tr("Cannot use {file}", file=path.name), said))
