"""Draws the contact sheets of the themes and of the Grand Prix roads. It needs no display."""

from pathlib import Path

from game.art import palette
from game.art.canvas import Canvas
from game.art.raster import Painter, Sheet
from game.art.still import still
from game.content.folders import shipped_folder
from game.content.library import Library
from game.content.loader import Loader
from game.content.themes import themes_for
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.formats.problems import Problems
from game.formats.reader import read_text
from game.rulesets import register_shipped

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
# For each layout, the starter that stands for a bare board.
STARTERS = {"path": "grand-prix", "table": "crash-cup-race", "hex": "joyride"}
WIDTH, CAPTION, GAP = 1400, 24, 8


def themed(loader: Loader, starter: str, theme: str) -> Track:
    path, problems = loader.library.files("starters")[starter], Problems()
    tree = read_text(f"{path.read_text('utf-8')}\ntheme: {theme}\n", str(path), problems)
    track = loader.resolve(tree, path, problems) if tree else None
    problems.raise_errors()
    assert track is not None
    return track


def save_sheet(name: str, tracks: list[tuple[str, Track]], columns: int, painter: Painter) -> None:
    rows, canvas = -(-len(tracks) // columns), Canvas(y_up=False)
    whole = Rect(0, 0, WIDTH, round(rows * (WIDTH / columns * 0.63 + CAPTION)))
    canvas.box(whole, fill=palette.PAPER)
    cells = [cell for row in whole.inset(GAP).rows(rows, GAP) for cell in row.columns(columns, GAP)]
    for (caption, track), cell in zip(tracks, cells, strict=False):
        picture, words = cell.split_y(-CAPTION)
        canvas.inset(still(track), track.layout.bounds, picture)
        canvas.text(caption, words, 15, bold=True, align="centre")
    sheet = Sheet(painter, WIDTH, round(whole.height))
    sheet.replay(canvas, whole)
    sheet.image().convert("RGB").save(IMAGES / f"{name}.jpg", quality=80, optimize=True)


def main() -> None:
    register_shipped()
    loader = Loader(library := Library([shipped_folder()]))
    themes = [
        (f"{theme} ({layout})", themed(loader, starter, theme))
        for layout, starter in STARTERS.items()
        for theme in themes_for(layout, library)
    ]
    save_sheet("themes", themes, 4, Painter(library))
    ids = (id for id in library.files("tracks") if id.startswith("grand-prix/"))
    roads = sorted(map(loader.track, ids), key=lambda road: (road.file.order, road.name))
    save_sheet("grand-prix-roads", [(road.name, road) for road in roads], 3, Painter(library))


if __name__ == "__main__":
    main()
