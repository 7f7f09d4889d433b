"""Skia draws plain SVGs and resvg all others. Nobody may be able to tell which did."""

import io

import pytest
from PIL import Image, ImageChops, ImageFilter

from game.art.canvas import Canvas
from game.art.raster import Painter
from game.content.library import Library
from game.content.pictures.reading import read_picture, remark_on
from game.content.pictures.svg_pixels import svg_as_png
from game.engine.geometry import Rect
from tests.art.raster.drawing import SVGS, painted, svg
from tests.support import shipped

STOPS = '<stop offset="0" stop-color="#f00"/><stop offset="1" stop-color="#00f" stop-opacity=".5"/>'
OVAL = '<path d="M2 50Q50 0 98 50T2 70z" fill="url(#a)" fill-opacity=".8"/>'
BAR = '<rect width="80" height="30" fill="url(#a)"/>'
TRICKY = [
    svg(f'<linearGradient id="a">{STOPS}</linearGradient>{BAR}'),
    svg('<ellipse rx="90" ry="60" stroke="#fff" stroke-width="9" stroke-dasharray="9"/>'),
    svg(f'<radialGradient id="a">{STOPS}</radialGradient>{OVAL}'),
    svg(f'{OVAL}<defs><linearGradient id="a" x2="1" y2="1">{STOPS}</linearGradient></defs>'),
    svg('<path d="M20 50a30 30 0 1130 30l-.5.5 9-9t-20-20z"/>'),
    svg('<path fill-rule="evenodd" d="M5 5h90v90H5zM30 30h40v40H30z"/>'),
    svg('<g opacity=".5"><rect width="60" height="60"/><circle cx="60" cy="60" r="30"/></g>'),
    svg('<polyline points="9,9 50,90 90,9" stroke="#00f" stroke-width="9" stroke-dasharray="9"/>'),
    svg(
        '<rect x="-9" width="300" height="50" ry="9"/>',
        'width="2in" height="1in" viewBox="0 0 99 99"',
    ),
    svg('<circle r="30" transform="matrix(1,.3,0,1,5,5)"/>', 'viewBox="-50 -50 100 100"'),
]


def difference(source):
    """The most that they differ over any patch of pixels, out of 255."""
    picture, painter, canvas = read_picture(source), Painter(Library([])), Canvas(y_up=False)
    assert picture.plain
    look = painter.adopt("picture", source)
    canvas.picture(look, Rect(0, 0, 128, 128), stretch=True)
    by_skia = painted(canvas, painter, size=(128, 128))
    by_resvg = Image.open(
        io.BytesIO(svg_as_png(picture, look.colour, (128, 128), (0, 0, 128, 128)))
    )
    grey = Image.new("RGBA", (128, 128), "grey")
    pair = (Image.alpha_composite(grey, image).convert("RGB") for image in (by_skia, by_resvg))
    patches = ImageChops.difference(*pair).filter(ImageFilter.BoxBlur(1))
    return max(most for _, most in patches.getextrema())


def test_all_shipped_art_is_plain_and_both_draw_it_alike():
    art = shipped().library.files("art")
    assert {id: most for id, path in art.items() if (most := difference(path)) > 40} == {}


def test_both_draw_alike_those_of_the_samples_that_are_plain():
    plain = [p for p in SVGS.iterdir() if not remark_on(p) and read_picture(p).plain]
    assert plain
    assert max(map(difference, plain)) <= 40


@pytest.mark.parametrize("source", TRICKY, ids=range(len(TRICKY)))
def test_both_draw_alike_all_that_counts_as_plain(source):
    assert difference(source) <= 40
