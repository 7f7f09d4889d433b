"""The hex grid can be counted: its lines stand out from the hexes beside them."""

from statistics import quantiles

import pytest
from PIL import Image

from game.art.raster import Painter, Sheet
from game.authoring.printing.board_pages import board_pages
from game.authoring.printing.tiling import tiling_of
from game.content.themes import themes_for
from game.engine.geometry import between
from game.engine.layouts.hex_grid import SIDES, centre_of, neighbour
from tests.art.boards.painting import board, picture_of, pixel
from tests.support import shipped, shipped_track

# As WCAG measures it. Nine lines in ten must reach it; the others lie under gates and scenery.
LEAST_CONTRAST = 1.5
# A hex is 23 pixels across on the largest shipped map in the smallest window.
ON_SCREEN = 23 / 24
GROUNDS = ["#000000", "#404040", "#606060", "#808080", "#b0b0b0", "#ffffff", "#ff0000", "#0000ff"]


def luminance(colour):
    linear = [c / 3294.6 if c < 11 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(picture, box, layout):
    """Between the lightest and the darkest pixel across a line, for the faintest tenth of them."""
    ratios, roads = [], {at for at, terrain in layout.terrains.items() if terrain == "road"}
    for at, near in ((at, neighbour(at, side)) for at in sorted(roads) for side in SIDES[:3]):
        across = [between(centre_of(at), centre_of(near), n / 48) for n in range(17, 32)]
        if near in roads and all(map(box.inset(1).contains, across)):
            lights = [luminance(pixel(picture, box, point)) + 0.05 for point in across]
            ratios.append(max(lights) / min(lights))
    return quantiles(ratios, n=10)[0]


def on_screen(track):
    return contrast(picture_of(track, ON_SCREEN), track.layout.bounds, track.layout)


def on_paper(track):
    """The first page of the board, in greys, at 100 dots an inch."""
    tiling = tiling_of(track.layout.bounds, "a4")
    page, source = next(iter(board_pages(track, tiling))), tiling.source(0, 0)
    sheet = Sheet(Painter(shipped().library), round(source.width * 4), round(source.height * 4))
    sheet.replay(page.canvas, source._replace(x=tiling.window.x, y=tiling.window.y))
    return contrast(sheet.image().convert("L").convert("RGB"), source, track.layout)


def plain(colour):
    return board("hex", map=f'legend: {{.: {{terrain: road, colour: "{colour}", texture: none}}}}')


@pytest.mark.parametrize("colour", GROUNDS)
def test_the_grid_shows_on_a_ground_of_any_colour(colour):
    assert min(on_screen(plain(colour)), on_paper(plain(colour))) >= LEAST_CONTRAST


@pytest.mark.parametrize("colour", GROUNDS)
def test_the_grid_shows_on_a_picture_of_any_colour(colour, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (8, 8), colour).save("drawing.png")
    track = board("hex", "background: {image: ./drawing.png}")
    assert min(on_screen(track), on_paper(track)) >= LEAST_CONTRAST
    painted = board("hex", "scenery: [{image: ./drawing.png, at: [7, 2], size: 30}]")
    assert on_screen(painted) >= LEAST_CONTRAST


def test_the_grid_shows_on_every_shipped_map_and_theme():
    tracks = [shipped_track(f"joyride/{id}") for id in ("fragile-freeway", "magma-moat")]
    tracks += [board("hex", f"theme: {id}") for id in themes_for("hex", shipped().library)]
    assert min(map(on_screen, tracks)) >= LEAST_CONTRAST
