"""A drawing as a list of plain strokes. It needs no graphics library until it is rasterised."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict, Unpack
from unicodedata import east_asian_width

from game.art.palette import INK, SHADOW
from game.engine.geometry import Point, Rect
from game.formats.kinds.looks import Look
from game.words import translated

Align = Literal["left", "centre", "right"]
FAR = 100_000
# Validating a look costs more than drawing it, and the same few are asked for at each frame.
plain_look = lru_cache(maxsize=512)(Look)


class Style(NamedTuple):
    fill: str | None = None
    """Colours are "#rrggbb" or "#rrggbbaa"."""
    fade_to: str | None = None
    """The fill fades to this: from the top down or, in an oval, from the middle out."""
    stroke: str | None = None
    width: float = 1
    dash: tuple[float, float] | None = None
    blur: float = 0
    shadow: float = 0
    """How far below it a soft shadow falls."""
    rounding: float = 0
    """The radius of its corners."""
    roughness: float = 0
    """How far its outline strays, as if cut by hand."""


class Styled(TypedDict, total=False):
    fill: str | None
    fade_to: str | None
    stroke: str | None
    width: float
    dash: tuple[float, float] | None
    blur: float
    shadow: float
    rounding: float
    roughness: float


class Shape(NamedTuple):
    kind: Literal["box", "oval", "line", "area"]
    box: Rect
    contours: tuple[tuple[Point, ...], ...]
    style: Style

    @property
    def bounds(self) -> Rect:
        style = self.style
        return self.box.inset(-style.width - 3 * style.blur - 4 * style.shadow - style.roughness)


class Text(NamedTuple):
    text: str
    box: Rect
    size: float
    colour: str
    bold: bool
    align: Align
    top: bool
    outline: str | None
    angle: float
    growth: float = 1
    """How much larger than `size` it is drawn if there is room."""

    @property
    def bounds(self) -> Rect:
        return _swept(self.box, self.angle).inset(-self.size / 3)


class Picture(NamedTuple):
    look: Look
    box: Rect
    angle: float
    opacity: float
    stretch: bool
    cover: bool = False
    """It fills its box and keeps its proportions, so may reach far out of it."""
    mirrored: bool = False

    @property
    def bounds(self) -> Rect:
        return _swept(self.box, self.angle).inset(-FAR if self.cover else -1)


class Inset(NamedTuple):
    """Another canvas, scaled to fit a box and clipped to it."""

    canvas: "Canvas"
    source: Rect
    box: Rect
    rounding: float
    outlines: tuple[tuple[Point, ...], ...] = ()
    """If there are any, it is clipped to the area of these too."""

    @property
    def bounds(self) -> Rect:
        return self.box


Stroke = Shape | Text | Picture | Inset


def _swept(box: Rect, angle: float) -> Rect:
    reach = math.hypot(box.width, box.height)
    return Rect.around(box.centre, reach, reach) if angle else box


class Canvas:
    """On a board, units are millimetres and y is up. On a screen, y is down."""

    def __init__(self, *, y_up: bool = True) -> None:
        self.y_up = y_up
        self.text_size = 1.0
        self.strokes: list[Stroke] = []

    def box(self, box: Rect, **style: Unpack[Styled]) -> None:
        self.strokes.append(Shape("box", box, (), Style(**style)))

    def oval(self, box: Rect, **style: Unpack[Styled]) -> None:
        self.strokes.append(Shape("oval", box, (), Style(**style)))

    def circle(self, centre: Point, radius: float, **style: Unpack[Styled]) -> None:
        self.oval(Rect.around(centre, 2 * radius, 2 * radius), **style)

    def line(self, points: Sequence[Point], **style: Unpack[Styled]) -> None:
        """An open line with round ends, in the colour `stroke`."""
        self.lines([points], **style)

    def lines(self, lines: Iterable[Sequence[Point]], **style: Unpack[Styled]) -> None:
        self._outlines("line", lines, Style(**style))

    def polygon(self, points: Sequence[Point], **style: Unpack[Styled]) -> None:
        self.area([points], **style)

    def area(self, outlines: Iterable[Sequence[Point]], **style: Unpack[Styled]) -> None:
        """One shape of several closed outlines. An outline inside another is a hole."""
        self._outlines("area", outlines, Style(**style))

    def _outlines(
        self, kind: Literal["line", "area"], outlines: Iterable[Sequence[Point]], style: Style
    ) -> None:
        if contours := tuple(tuple(points) for points in outlines if points):
            box = Rect.enclosing([point for points in contours for point in points])
            self.strokes.append(Shape(kind, box, contours, style))

    def text(
        self,
        text: str,
        box: Rect,
        size: float = 16,
        colour: str = INK,
        *,
        bold: bool = False,
        align: Align = "left",
        top: bool = False,
        outline: str | None = None,
        angle: float = 0,
    ) -> None:
        """Text that wraps, then shrinks, then ends in "…", so that it never leaves its box.

        Text that is in the catalogue whole, such as a name from content, is translated.
        """
        style = (size, colour, bold, align, top, outline, angle, self.text_size)
        self.strokes.append(Text(translated(text), box, *style))

    def label(
        self,
        text: str,
        centre: Point,
        size: float,
        colour: str = INK,
        *,
        outline: str | None = None,
        angle: float = 0,
    ) -> None:
        """One bold line around a point."""
        # Chinese characters and emoji are wider than any Latin letter.
        length = sum(1.7 if east_asian_width(c) in "WF" else 1 for c in translated(text))
        box = Rect.around(centre, size * (length + 1) * 0.8, size * 1.3)
        self.text(text, box, size, colour, bold=True, align="centre", outline=outline, angle=angle)

    def picture(
        self,
        look: Look | str,
        box: Rect,
        angle: float = 0,
        opacity: float = 1,
        *,
        stretch: bool = False,
        mirrored: bool = False,
    ) -> None:
        """A look, or the image with this id, fitted in a box and turned counter-clockwise."""
        look = plain_look(image=look) if isinstance(look, str) else look
        self.strokes.append(Picture(look, box, angle, opacity, stretch, mirrored=mirrored))

    def inset(self, canvas: "Canvas", source: Rect, box: Rect, rounding: float = 0) -> None:
        """Show the part `source` of another canvas, which must not change afterwards."""
        self.strokes.append(Inset(canvas, source, box, rounding))

    def clipped(self, canvas: "Canvas", outlines: Iterable[Sequence[Point]]) -> None:
        """Show another canvas in its own place, within an area."""
        if contours := tuple(tuple(points) for points in outlines if points):
            box = Rect.enclosing([point for points in contours for point in points]).inset(-1)
            self.strokes.append(Inset(canvas, box, box, 0, contours))

    def shadow(self, centre: Point, width: float, height: float) -> None:
        """The soft patch of shade that grounds a standing thing."""
        self.oval(Rect.around(centre, width, height), fill=SHADOW, blur=height / 8)
