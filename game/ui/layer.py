"""Shows a canvas in the window, rasterising again only the part that changed."""

import math
import re
from collections.abc import Sequence
from itertools import groupby

from arcade import ArcadeContext
from arcade.gl import Texture2D, geometry

from game.art.canvas import Canvas, Shape, Stroke
from game.art.raster import Painter, Sheet
from game.engine.geometry import Rect

_VERTEX = """#version 330
uniform vec4 place;
in vec2 in_vert;
in vec2 in_uv;
out vec2 uv;
uniform vec4 part;
void main() {
    vec2 corner = vec2(in_uv.x, 1.0 - in_uv.y);
    uv = part.xy + corner * part.zw;
    vec2 share = place.xy + uv * place.zw;
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}"""
_FRAGMENT = """#version 330
uniform sampler2D sheet;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(sheet, uv); }"""
TILES = 24
WHOLE = Rect(0, 0, 1, 1)


class Quad:
    """Draws a texture. Sheets change too often, and are too large, for Arcade's atlas."""

    def __init__(self, context: ArcadeContext) -> None:
        self.context = context
        self._program = context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._geometry = geometry.quad_2d_fs()

    def texture(self, sheet: Sheet) -> Texture2D:
        edge = self.context.CLAMP_TO_EDGE
        size = (sheet.width, sheet.height)
        return self.context.texture(size, data=bytes(sheet.pixels()), wrap_x=edge, wrap_y=edge)

    def draw(
        self, texture: Texture2D, place: Rect = WHOLE, parts: Sequence[Rect] = (WHOLE,)
    ) -> None:
        """`place` is in shares of the window, and `parts` in shares of the texture, y down."""
        self._program["place"] = place
        texture.use(0)
        with self.context.enabled(self.context.BLEND):
            self.context.blend_func = self.context.ONE, self.context.ONE_MINUS_SRC_ALPHA
            for part in parts:
                self._program["part"] = part
                self._geometry.render(self._program)
        self.context.blend_func = self.context.BLEND_DEFAULT

    def cover(self, texture: Texture2D, place: Rect, *, exact: bool) -> None:
        """For an opaque texture. It is `exact` if it is shown at its own size.

        With no GPU, blending and smoothing are most of the cost of a large board.
        """
        sampling = self.context.NEAREST if exact else self.context.LINEAR
        if texture.filter != (sampling, sampling):
            texture.filter = (sampling, sampling)
        self._program["place"], self._program["part"] = place, WHOLE
        texture.use(0)
        with self.context.enabled_only():
            self._geometry.render(self._program)


class Layer:
    """A sheet as large as the window."""

    def __init__(self, quad: Quad) -> None:
        self._quad = quad
        self._sheet: Sheet | None = None
        self._strokes: list[Stroke] = []
        self._boxes: list[Rect] = []
        self._parts: list[Rect] = []
        self._source: Rect | None = None

    def draw(
        self,
        canvas: Canvas,
        source: Rect,
        pixels: tuple[int, int],
        painter: Painter,
        goal: Rect | None = None,
    ) -> None:
        """`source` is the part of the canvas that fills the window.

        While that glides to a `goal`, one sheet covers the whole way, and is stretched.
        """
        if not canvas.strokes or 0 in pixels:
            return
        sheet, context = self._sheet, self._quad.context
        if sheet is None or (sheet.width, sheet.height) != pixels or sheet.painter is not painter:
            sheet = self._sheet = Sheet(painter, *pixels)
            self._texture, self._strokes, self._boxes = self._quad.texture(sheet), [], []
            self._texture.filter = (context.NEAREST, context.NEAREST)
        painted = source if goal is None else _covering(self._source, source, goal)
        if painted != self._source or canvas.strokes != self._strokes:
            self._repaint(sheet, canvas, painted)
        self._quad.draw(self._texture, place_in(source, painted), self._parts)

    def _repaint(self, sheet: Sheet, canvas: Canvas, source: Rect) -> None:
        pixels = (sheet.width, sheet.height)
        strokes = list(canvas.strokes)
        boxes = [_in_pixels(stroke.bounds, source, pixels, canvas.y_up) for stroke in strokes]
        gone, come = _differences(self._strokes, strokes)
        changed = [self._boxes[i] for i in gone] + [boxes[i] for i in come]
        dirty = _union(changed if source == self._source else self._boxes + boxes, pixels)
        self._strokes, self._boxes, self._source = strokes, boxes, source
        inked = [
            patch
            for stroke, box in zip(strokes, boxes, strict=True)
            for patch in [_in_pixels(b, source, pixels, canvas.y_up) for b in _scattered(stroke)]
            or [box]
        ]
        self._parts = _covered(inked, pixels)
        if dirty:
            touched = (s for s, box in zip(strokes, boxes, strict=True) if _overlap(box, dirty))
            sheet.paint(touched, source, y_up=canvas.y_up, only=dirty)
            self._texture.write(bytes(sheet.pixels(dirty)), viewport=tuple(map(int, dirty)))


def place_in(source: Rect, part: Rect) -> Rect:
    """Where a part of a board lies, in shares of a window that shows `source`."""
    left, top = part.x - source.x, source.bottom - part.bottom
    width, height = source.width, source.height
    return Rect(left / width, top / height, part.width / width, part.height / height)


def covers(outer: Rect, inner: Rect) -> bool:
    near = outer.inset(-0.5)
    return near.contains(inner[:2]) and near.contains((inner.right, inner.bottom))


def _covering(painted: Rect | None, source: Rect, goal: Rect) -> Rect:
    if painted and covers(painted, source) and covers(painted, goal):
        return painted
    both = Rect.enclosing([p for r in (source, goal) for p in (r[:2], (r.right, r.bottom))])
    return both.inset(-both.width / 50, -both.height / 50)


def _differences(old: list[Stroke], new: list[Stroke]) -> tuple[Sequence[int], Sequence[int]]:
    """The indexes in each list outside which the two draw alike."""
    if len(old) == len(new):
        unlike = [i for i in range(len(new)) if old[i] != new[i]]
        return unlike, unlike
    shorter = min(len(old), len(new))
    head = next((i for i in range(shorter) if old[i] != new[i]), shorter)
    tail = next((i for i in range(shorter - head) if old[-1 - i] != new[-1 - i]), shorter - head)
    return range(head, len(old) - tail), range(head, len(new) - tail)


def _scattered(stroke: Stroke) -> list[Rect]:
    """The bounds of each outline, if it has several. They may lie far apart."""
    if not (isinstance(stroke, Shape) and len(stroke.contours) > 1):
        return []
    return [stroke._replace(box=Rect.enclosing(contour)).bounds for contour in stroke.contours]


def _in_pixels(box: Rect, source: Rect, pixels: tuple[int, int], y_up: bool) -> Rect:
    across, down = pixels[0] / source.width, pixels[1] / source.height
    top = source.bottom - box.bottom if y_up else box.y - source.y
    return Rect((box.x - source.x) * across, top * down, box.width * across, box.height * down)


def _union(boxes: list[Rect], pixels: tuple[int, int]) -> Rect | None:
    """Whole pixels of the sheet, with a margin for smoothed edges."""
    if not boxes:
        return None
    left = max(0, math.floor(min(box.x for box in boxes)) - 2)
    top = max(0, math.floor(min(box.y for box in boxes)) - 2)
    right = min(pixels[0], math.ceil(max(box.right for box in boxes)) + 2)
    bottom = min(pixels[1], math.ceil(max(box.bottom for box in boxes)) + 2)
    return Rect(left, top, right - left, bottom - top) if right > left and bottom > top else None


def _overlap(a: Rect, b: Rect) -> bool:
    return a.x - 2 < b.right and b.x < a.right + 2 and a.y - 2 < b.bottom and b.y < a.bottom + 2


def _covered(boxes: list[Rect], pixels: tuple[int, int]) -> list[Rect]:
    """Shares of the sheet that hold all the boxes. Blending empty pixels is dear without a GPU."""
    across, down = TILES / pixels[0], TILES / pixels[1]
    rows = [0] * TILES  # a bit for each tile
    for x, y, width, height in boxes:
        first, last = max(0, int((x - 2) * across)), min(TILES - 1, int((x + width + 2) * across))
        if first <= last:
            bits = (2 << last) - (1 << first)
            for row in range(
                max(0, int((y - 2) * down)), min(TILES, int((y + height + 2) * down) + 1)
            ):
                rows[row] |= bits
    parts, top = [], 0
    for bits, alike in groupby(rows):
        count = len(list(alike))
        for run in re.finditer("1+", f"{bits:b}"[::-1]):
            parts.append(Rect(*(n / TILES for n in (run.start(), top, len(run[0]), count))))
        top += count
    return parts
