"""Draws pictures: plain SVGs as vectors, and the rest from bitmaps that suit the scale."""

import io
import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

import skia
from PIL import Image

from game.content.pictures.faults import BadPicture
from game.content.pictures.reading import read_picture
from game.content.pictures.svg import Svg
from game.content.pictures.svg_pixels import Part, svg_as_png

Source = Path | bytes
KEPT_BYTES = 256_000_000
# A PDF's canvas counts in points, 72 to the inch.
PRINT_DETAIL = 300 / 72
# Of an SVG that would have more pixels than this, only the part that shows is drawn.
WHOLE_PIXELS = 1_500_000
LONGEST_SIDE = 200_000
# With no matrix, skia imports NumPy to see if None is an array, which delays the first frame.
AS_IT_IS = skia.Matrix()
# The order of colours that Skia draws fastest. Its `kN32_ColorType` names another.
_NATIVE = skia.ImageInfo.MakeN32Premul(1, 1).colorType()
_GRID = 128
_SMALL = 128
_SMOOTH = skia.SamplingOptions(skia.FilterMode.kLinear)


class Images:
    """Keeps what it has read and drawn, as far as memory allows."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._bytes = 0
        self._sizes: dict[Source, tuple[float, float] | None] = {}
        self._plain: dict[Source, Svg] = {}

    def size(self, source: Source) -> tuple[float, float] | None:
        """None if it cannot be drawn."""
        if source not in self._sizes:
            try:
                picture = self._keep(source, lambda: read_picture(source))
                self._sizes[source] = picture.width, picture.height
                if isinstance(picture, Svg) and picture.plain:
                    self._plain[source] = picture
            except BadPicture:
                self._sizes[source] = None
        return self._sizes[source]

    def is_vector(self, source: Source) -> bool:
        """Whether it is drawn alike at every scale."""
        return self.size(source) is None or source in self._plain

    def draw(self, target: Any, source: Source, colour: str, width: float, height: float) -> None:
        """Around the origin, y down."""
        if svg := self._plain.get(source):
            target.save()
            target.scale(width / svg.width, height / svg.height)
            target.translate(-svg.width / 2, -svg.height / 2)
            target.drawPicture(self._keep((svg, colour), lambda: _vectors(svg, colour)), AS_IT_IS)
            target.restore()
            return
        matrix, printed = target.getTotalMatrix(), target.getSurface() is None
        detail = PRINT_DETAIL if printed else 1
        across = width * detail * math.hypot(matrix.getScaleX(), matrix.getSkewY())
        down = height * detail * math.hypot(matrix.getSkewX(), matrix.getScaleY())
        if not (0 < across < math.inf and 0 < down < math.inf):
            return
        box = skia.Rect.MakeXYWH(-width / 2, -height / 2, width, height)
        try:
            picture = self._keep(source, lambda: read_picture(source))
            if isinstance(picture, Svg):
                self._draw_svg(target, picture, colour, box, _stepped(across, down))
                return
            shrink = min(picture.width / across, picture.height / down, *picture.size)
            halvings = int(math.log2(max(1, shrink)))
            key = (source, halvings, printed)
            image = self._keep(key, lambda: _from_bitmap(picture, halvings, printed))
            target.drawImageRect(image, box, _SMOOTH)
        except BadPicture:
            self._sizes[source] = None

    def _draw_svg(
        self, target: Any, svg: Svg, colour: str, box: Any, size: tuple[int, int]
    ) -> None:
        colour = colour if svg.takes_colour else "#000000"
        if (part := _part_seen(target, box, size)) is None:
            return
        key = (svg, colour, size, part)
        image = self._keep(key, lambda: _from_png(svg_as_png(svg, colour, size, part)))
        across, down = box.width() / size[0], box.height() / size[1]
        left, top = box.left() + part[0] * across, box.top() + part[1] * down
        place = skia.Rect.MakeXYWH(left, top, part[2] * across, part[3] * down)
        target.drawImageRect(image, place, _SMOOTH)

    def _keep(self, key: Hashable, make: Callable[[], Any]) -> Any:
        if key not in self._kept:
            value = make()
            self._kept[key] = value, (cost := _bytes_of(value))
            self._bytes += cost
            while self._bytes > KEPT_BYTES and len(self._kept) > 2:
                self._bytes -= self._kept.popitem(last=False)[1][1]
        self._kept.move_to_end(key)
        return self._kept[key][0]


def _bytes_of(value: Any) -> int:
    if isinstance(value, Svg):
        return len(value.markup)
    if isinstance(value, skia.Picture):
        return int(value.approximateBytesUsed())
    width, height = value.size if isinstance(value, Image.Image) else value.dimensions()
    return int(4 * width * height)


def _stepped(across: float, down: float) -> tuple[int, int]:
    """A little more than is needed, in steps, so that like sizes share one bitmap."""
    longer = max(across, down)
    # A small one seldom lies on whole pixels, and would blur with none to spare.
    spare, steps = (1.35, 2) if longer < _SMALL else (1, 2 if longer < 4 * _SMALL else 6)
    side = min(LONGEST_SIDE, 2 ** (math.ceil(steps * math.log2(max(8, longer * spare))) / steps))
    return max(1, round(side * across / longer)), max(1, round(side * down / longer))


def _part_seen(target: Any, box: Any, size: tuple[int, int]) -> Part | None:
    width, height = size
    if width * height <= WHOLE_PIXELS:
        return 0, 0, width, height
    seen, across, down = target.getLocalClipBounds(), width / box.width(), height / box.height()
    left = max(0, math.floor((seen.left() - box.left()) * across / _GRID) * _GRID)
    top = max(0, math.floor((seen.top() - box.top()) * down / _GRID) * _GRID)
    right = min(width, math.ceil((seen.right() - box.left()) * across / _GRID) * _GRID)
    bottom = min(height, math.ceil((seen.bottom() - box.top()) * down / _GRID) * _GRID)
    return (left, top, right - left, bottom - top) if left < right and top < bottom else None


def _vectors(svg: Svg, colour: str) -> Any:
    markup = svg.markup.replace("currentColor", colour[:7]).encode()
    recorder, page = skia.PictureRecorder(), skia.Rect.MakeWH(svg.width, svg.height)
    target = recorder.beginRecording(page)
    target.clipRect(page, doAntiAlias=True)
    if document := skia.SVGDOM.MakeFromStream(skia.MemoryStream(markup, True)):
        document.render(target)
    return recorder.finishRecordingAsPicture()


def _from_png(png: bytes) -> Any:
    return skia.Image.MakeFromEncoded(skia.Data.MakeWithCopy(png)).makeRasterImage()


def _from_bitmap(picture: Image.Image, halvings: int, printed: bool) -> Any:
    image = picture.reduce(2**halvings) if halvings else picture
    if printed and picture.format != "PNG" and picture.mode == "RGB":
        # A PDF takes a JPEG as it is, and a photograph in any other form is ten times as large.
        image.save(file := io.BytesIO(), "JPEG", quality=90)
        return skia.Image.MakeFromEncoded(skia.Data.MakeWithCopy(file.getvalue()))
    opaque = image.mode == "RGB"
    data = image.convert("RGBA" if opaque else "RGBa").tobytes()
    alpha = skia.kOpaque_AlphaType if opaque else skia.kPremul_AlphaType
    rgba = skia.Image.frombytes(data, image.size, skia.kRGBA_8888_ColorType, alpha, copy=False)
    return rgba.convert(_NATIVE, alpha)
