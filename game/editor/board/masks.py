"""Which parts of a piece's box its picture really covers."""

from functools import lru_cache

from PIL import Image

from game.art.canvas import Canvas
from game.art.pieces import Piece
from game.art.raster import Painter, Sheet
from game.content.library import Library
from game.engine.geometry import Point, Rect
from game.engine.outline import rotated

SIDE = 64
# Of 255. Anything fainter is a glow or the fringe of a shadow.
FAINTEST = 24


class Masks:
    def __init__(self, library: Library) -> None:
        self._painter = Painter(library)
        self._made: dict[object, Image.Image] = {}

    def shows_at(self, piece: Piece, point: Point) -> bool:
        if not piece.covers(point):
            return False
        across, up = rotated((point[0] - piece.at[0], point[1] - piece.at[1]), -piece.angle)
        shares = (0.5 + across / piece.size[0], 0.5 - up / piece.size[1])
        x, y = (min(max(0, int(share * SIDE)), SIDE - 1) for share in shares)
        return bool(self._of(piece).getpixel((x, y)))

    def extent(self, piece: Piece) -> Rect:
        """The least box round its picture, about its middle and before it is turned."""
        left, top, right, bottom = self._of(piece).getbbox() or (0, 0, SIDE, SIDE)
        (width, height), corners = piece.size, ((left, top), (right, bottom))
        return Rect.enclosing(
            [((x / SIDE - 0.5) * width, (0.5 - y / SIDE) * height) for x, y in corners]
        )

    def _of(self, piece: Piece) -> Image.Image:
        key = (repr(piece.look), piece.size[0] / piece.size[1], piece.stretch, piece.mirrored)
        if key not in self._made:
            box, canvas = Rect.around((0, 0), *piece.size), Canvas()
            canvas.picture(piece.look, box, stretch=piece.stretch, mirrored=piece.mirrored)
            sheet = Sheet(self._painter, SIDE, SIDE)
            sheet.paint(canvas.strokes, box, y_up=True)
            alpha = sheet.image().getchannel("A")
            self._made[key] = alpha.point([255 * (level >= FAINTEST) for level in range(256)])
        return self._made[key]


@lru_cache(maxsize=1)
def masks_of(library: Library) -> Masks:
    return Masks(library)
