"""Reads a picture of any kind. What it holds decides the kind, as in a browser."""

from functools import lru_cache
from pathlib import Path
from typing import Literal

from PIL import Image

from game.content.pictures.bitmap import STARTS, read_bitmap
from game.content.pictures.faults import BadPicture
from game.content.pictures.svg import Svg, read_svg
from game.content.pictures.svg_pixels import svg_as_png
from game.formats import limits

TRIAL_PIXELS = 256
Remark = tuple[Literal["error", "warning"], str]


def read_picture(source: Path | bytes) -> Svg | Image.Image:
    """Raises `BadPicture`."""
    data = source if isinstance(source, bytes) else picture_bytes(source)
    named_bitmap = isinstance(source, Path) and source.suffix.lower() != ".svg"
    if data.startswith(STARTS) or (named_bitmap and b"<svg" not in data[:2000]):
        return read_bitmap(data)
    return read_svg(data)


def picture_bytes(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise BadPicture("is not an ordinary file; replace it")
        if size > limits.IMAGE_BYTES:
            raise BadPicture(f"is over the limit of {limits.IMAGE_BYTES:,} bytes; make it smaller")
        return path.read_bytes()
    except OSError as error:
        raise BadPicture(f"cannot be read: {error.strerror}; check its rights") from None


def remark_on(path: Path) -> Remark | None:
    """What is wrong with a picture and what would be right, to follow "the image X"."""
    return _remark(path, version_of(path))


def version_of(path: Path) -> tuple[int, ...]:
    try:
        facts = path.stat()
    except OSError:
        return ()
    return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size


@lru_cache(maxsize=4096)
def _remark(path: Path, version: tuple[int, ...]) -> Remark | None:
    try:
        picture = read_picture(path)
        if not isinstance(picture, Svg):
            return None
        if picture.costly:
            size = (TRIAL_PIXELS, TRIAL_PIXELS)
            svg_as_png(picture, "#000000", size, (0, 0, *size))
    except BadPicture as fault:
        return "error", str(fault)
    if picture.outside:
        named = f'names another file, "{picture.outside[0][:200]}", which is not read'
        return "warning", f"{named}, so that part is left out; embed it in the SVG"
    return None
