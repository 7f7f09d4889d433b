"""Draws Crash Cup's moving parts, their tracks, and a road with forks. It needs no display."""

import re

from theme_sheet import CAPTION, GAP, IMAGES, WIDTH, save_sheet

from game.art import palette
from game.art.canvas import Canvas
from game.art.pieces import bottom_up, pieces_of
from game.art.raster import Painter, Sheet
from game.art.raster.photograph import photograph
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.mods.loading import Launch, load_mods
from game.rulesets import register_shipped

FORKS = IMAGES.parent.parent / "examples" / "mods" / "crossroads"
PART_TRACKS = ("serpent-speedway", "twirling-fairground", "pinball-palace", "magnet-works")
COLUMNS, ROW_HEIGHT = 7, 190
# In millimetres. A small part is shown in this much room, so that it stays small.
LEAST_ROOM = Rect.around((0, 0), 170, 140)


def drawn_alone(track: Track, token_type: str) -> tuple[Canvas, Rect]:
    scene, canvas = track.scene(), Canvas()
    part = scene.add(track.node(token_type, (0, 0)))
    corners = [(LEAST_ROOM.x, LEAST_ROOM.y), (LEAST_ROOM.right, LEAST_ROOM.bottom)]
    for name, piece in bottom_up(pieces_of(scene, track.layout)):
        if part.name in scene.lineage(name):
            piece.paint(canvas)
            corners += piece.corners()
    return canvas, Rect.enclosing(corners)


def save_parts(track: Track, painter: Painter) -> None:
    page = (IMAGES.parent / "crash-cup-parts.md").read_text("utf-8")
    parts = list(dict.fromkeys(re.findall(r"`(toy-[\w-]+)`", page)))
    rows, canvas = -(-len(parts) // COLUMNS), Canvas(y_up=False)
    whole = Rect(0, 0, WIDTH, rows * ROW_HEIGHT)
    canvas.box(whole, fill=palette.PAPER)
    cells = [cell for row in whole.inset(GAP).rows(rows, GAP) for cell in row.columns(COLUMNS, GAP)]
    for part, cell in zip(parts, cells, strict=False):
        picture, words = cell.split_y(-CAPTION)
        canvas.inset(*drawn_alone(track, part), picture.inset(GAP))
        canvas.text(part, words, 17, bold=True, align="centre")
    sheet = Sheet(painter, WIDTH, round(whole.height))
    sheet.replay(canvas, whole)
    sheet.image().convert("RGB").save(IMAGES / "crash-cup-parts.jpg", quality=80, optimize=True)


def main() -> None:
    register_shipped()
    loader = load_mods(Launch((str(FORKS),), no_others=True))
    painter = Painter(loader.library)
    tracks = [loader.track(f"crash-cup/{id}") for id in PART_TRACKS]
    save_sheet("crash-cup-part-tracks", [(track.name, track) for track in tracks], 2, painter)
    save_parts(tracks[0], painter)
    forks = photograph(loader.track("crossroads/figure-of-eight"), painter, 1200)
    forks.save(IMAGES / "grand-prix-forks.jpg", quality=80, optimize=True)


if __name__ == "__main__":
    main()
