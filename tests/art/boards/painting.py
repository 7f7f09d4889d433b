"""Small boards of each layout, and their pixels."""

from itertools import pairwise

from PIL import Image

from game.art.boards import backdrop
from game.art.canvas import Inset
from game.art.raster import Painter, Sheet
from tests.support import shipped, track_from

RING = ((150, 150), (650, 150), (650, 450), (150, 450), (150, 150))
BANNERS = ", ".join(f"{{from: {list(a)}, to: {list(b)}}}" for a, b in pairwise(RING))
ROWS = "\\n".join(["." * 16] * 5 + ["." * 5 + "#" * 6 + "." * 5] * 3 + ["." * 16] * 5)
# For each layout: the track's keys, and its map's.
BOARDS = {
    "path": ("ruleset: grand-prix", "layout: path, squares: 20"),
    "table": ("ruleset: rumble-rage", f"layout: table, size: [800, 600], banners: [{BANNERS}]"),
    "hex": (
        "ruleset: joyride\nplayers: [2]\nstart: {from: [7, 7], to: [10, 12], facing: e}\n"
        "checkpoints: [{from: [10, 6], to: [15, 6]}, {from: [0, 6], to: [5, 6]}]",
        f'layout: hex, rows: "{ROWS}"',
    ),
}


def text_of(layout, track="", map=""):
    """`track` is more lines of the track, and `map` more keys of its map."""
    own, board = BOARDS[layout]
    return f"{track}\n{own}\nmap: {{{board}, {map}}}"


def board(layout, track="", map=""):
    return track_from(text_of(layout, track, map))


def picture_of(track, scale=0.5, canvas=None, library=None):
    box = track.layout.bounds
    painter = Painter(library or shipped().library)
    sheet = Sheet(painter, round(box.width * scale), round(box.height * scale))
    sheet.replay(canvas or backdrop(track), box)
    return sheet.image().convert("RGB")


def pixel(picture, box, point):
    """The colour at a point of the board, in a picture of this box."""
    x, y = (point[0] - box.x) / box.width, (box.bottom - point[1]) / box.height
    return picture.getpixel((int(x * picture.width), int(y * picture.height)))


def halves(path, left, right, size=(40, 40)):
    """Saves a picture of two colours."""
    image = Image.new("RGB", size, left)
    image.paste(right, (size[0] // 2, 0, *size))
    image.save(path)


def strokes_of(canvas, kind):
    for stroke in canvas.strokes:
        if isinstance(stroke, Inset):
            yield from strokes_of(stroke.canvas, kind)
        elif isinstance(stroke, kind):
            yield stroke
