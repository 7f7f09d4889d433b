import pytest
from PIL import ImageChops

from game.art.raster import Painter, Sheet
from game.art.still import still
from game.authoring.printing.board_pages import board_pages
from game.authoring.printing.cropping import cropped
from game.authoring.printing.tiling import tiling_of
from tests.support import shipped, shipped_track


def points_in(canvas):
    return sum(
        points_in(stroke.canvas)
        if hasattr(stroke, "canvas")
        else sum(map(len, getattr(stroke, "contours", ())))
        for stroke in canvas.strokes
    )


@pytest.mark.parametrize(
    "track", ["joyride/the-eruption-500", "grand-prix/classic", "crash-cup/haba-grand-prix"]
)
def test_a_cropped_board_looks_the_same_on_each_page(track):
    track, painter = shipped_track(track), Painter(shipped().library)
    board, tiling = still(track), tiling_of(track.layout.bounds, "a4")
    for source in [tiling.source(*page) for page in tiling][::2]:
        pictures = []
        for canvas in (board, cropped(board, source)):
            sheet = Sheet(painter, round(source.width * 2), round(source.height * 2))
            sheet.replay(canvas, source)
            pictures.append(sheet.image().convert("RGB").reduce(2))
        assert max(high for _, high in ImageChops.difference(*pictures).getextrema()) < 40


def test_the_pages_together_hold_the_board_about_once():
    track = shipped_track("joyride/the-eruption-500")
    pages = list(board_pages(track, tiling_of(track.layout.bounds, "a4")))
    assert len(pages) >= 9
    assert sum(points_in(page.canvas) for page in pages) < 1.6 * points_in(still(track))
