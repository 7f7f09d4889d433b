import base64
import io

import pypdf
import pytest
from PIL import Image, ImageCms

from game.art.canvas import Canvas
from game.art.raster import Painter
from game.art.raster.pdf import Page, pdf_of
from game.art.raster.png import png_of
from game.content.library import Library
from game.engine.geometry import Rect
from game.formats.kinds.looks import Look
from tests.art.raster.drawing import BLUE, CLEAR, RED, SVGS, drawn, encoded, is_near, svg
from tests.support import shipped

DISCS = "css-class embedded-png hsl prefixed transparent"
DISCS_WITH_BARS = "em exp-viewbox off-page switch symbol use-href width-only"
SQUARE = '<rect width="100" height="100" {}/>'


@pytest.mark.parametrize("name", [*DISCS.split(), *DISCS_WITH_BARS.split()])
def test_an_svg_is_drawn_as_a_browser_draws_it_and_cut_at_its_page(name):
    image = drawn(SVGS / f"{name}.svg")
    assert is_near(image.getpixel((12, 50)), RED)
    assert is_near(image.getpixel((85, 50)), BLUE if name in DISCS_WITH_BARS.split() else RED)
    assert image.getpixel((3, 3)) == CLEAR
    assert max(image.getbbox()) <= 100


@pytest.mark.parametrize("name", ["grad-href", "grad-quoted"])
def test_a_gradient_runs_from_one_colour_to_the_other(name):
    image = drawn(SVGS / f"{name}.svg")
    assert is_near(image.getpixel((7, 50)), RED)
    assert is_near(image.getpixel((92, 50)), BLUE)


def test_text_is_drawn_even_in_a_font_that_is_not_there():
    text = (SVGS / "text.svg").read_bytes().replace(b"DejaVu Sans", b"MyriadPro-Regular")
    assert sum(pixel == (255,) * 4 for pixel in drawn(text).getdata()) > 80


def test_a_picture_keeps_its_proportions():
    left, top, right, bottom = drawn(SVGS / "pair.svg").crop((0, 0, 50, 100)).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2)


ILLUSTRATOR = b"""<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:#E02020;">
]>
<svg xmlns="&ns_svg;" xmlns:i="urn:i" x="0px" y="0px" width="35mm" height="35mm" viewBox="0 0 9 9">
<switch><foreignObject requiredExtensions="urn:i"><i:pgfRef/></foreignObject>
<g i:extraneous="self"><rect style="&st0;" width="9" height="9"/></g></switch><i:pgf>x</i:pgf></svg>
"""
RED_SQUARE = SQUARE.format('fill="#e02020"')
INNER = base64.b64encode(svg(RED_SQUARE)).decode()
SHIFT_JIS = '<?xml version="1.0" encoding="Shift_JIS"?><!--車-->' + svg(RED_SQUARE).decode()
RED_SQUARES = {
    "Illustrator's entities": ILLUSTRATOR,
    "no namespace": f'<svg viewBox="0 0 100 100">{RED_SQUARE}</svg>'.encode(),
    "UTF-16": svg(RED_SQUARE).decode().encode("utf-16"),
    "Shift JIS": SHIFT_JIS.encode("shift_jis"),
    "a size in percent": svg(RED_SQUARE, 'width="100%" height="100%" viewBox="0,0,100,100"'),
    "a background": svg("", 'viewBox="0 0 1 1" style="background-color: rgb(224, 32, 32);"'),
    "a variable": svg("<style>:root{--a:#e02020}</style>" + SQUARE.format('fill="var(--a, blue)"')),
    "two themes": svg(SQUARE.format('style="fill: light-dark(rgb(224, 32, 32), #000)"')),
    "its own colour": svg(SQUARE.format('color="#e02020" fill="currentColor"')),
    "a link": svg(f'<a href="https://example.org">{RED_SQUARE}</a>'),
    "a filter": svg(
        '<filter id="f"><feFlood flood-color="#e02020"/></filter>'
        + SQUARE.format('filter="url(#f)"')
    ),
    "an SVG inside": svg(
        f'<image width="100" height="100" href="data:image/svg+xml;base64,{INNER}"/>'
    ),
}


@pytest.mark.parametrize("name", RED_SQUARES)
def test_what_drawing_programs_write_is_read(name):
    image = drawn(RED_SQUARES[name])
    assert [image.getpixel(at) for at in ((5, 5), (95, 95), (105, 95))] == [RED, RED, CLEAR]


@pytest.mark.parametrize("fill", ['fill="currentColor"', 'style="fill:currentcolor"'])
def test_current_colour_is_the_looks(fill):
    assert drawn(svg(SQUARE.format(fill)), "#2040e0").getpixel((50, 50)) == BLUE


@pytest.mark.parametrize(
    "naming",
    [
        '<image width="100" height="100" href="{path}"/>',
        '<image width="100" height="100" xmlns:l="http://www.w3.org/1999/xlink" l:href="{path}"/>',
        '<image width="100" height="100" href="secret.png"/>',
        '<image width="100" height="100" href="#secret.png"/>',
        '<filter id="f"><feImage href="{path}"/></filter>' + SQUARE.format('filter="url(#f)"'),
        '<filter id="f"><feImage href="#secret.png"/></filter>' + SQUARE.format('filter="url(#f)"'),
        '<odd id="secret"/><filter id="f"><feImage href="#secret"/></filter>'
        + SQUARE.format('filter="url(#f)"'),
    ],
    ids=range(7),
)
def test_a_file_that_an_svg_names_is_never_read(naming, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("secret.png", "#secret.png", "#secret"):
        Image.new("RGBA", (4, 4), RED).save(tmp_path / name, "PNG")
    (tmp_path / "a.svg").write_bytes(svg(naming.format(path=tmp_path / "secret.png")))
    assert drawn(tmp_path / "a.svg").getbbox() is None


@pytest.mark.parametrize("zoom", [1, 10, 200])
def test_an_svg_is_sharp_at_any_zoom(zoom):
    halves = svg('<style>path{fill:#e02020}</style><path d="M0 0h50.3v100H0z"/>')
    image = drawn(halves, part=Rect.around((50.3, 50), 200 / zoom, 200 / zoom))
    assert [image.getpixel((x, 100)) for x in (98, 101)] == [RED, CLEAR]


def halves(mode="RGB"):
    """Red on the left and blue on the right, twice as wide as high."""
    image = Image.new("RGB", (80, 40), RED[:3])
    image.paste(BLUE[:3], (40, 0, 80, 40))
    return image.convert(mode)


def turned(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(halves().rotate(90, expand=True), kind, exif=exif)


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
BITMAPS = {
    "JPEG": lambda: encoded(halves(), "JPEG", progressive=True),
    "CMYK": lambda: encoded(halves("CMYK"), "JPEG"),
    "a profile": lambda: encoded(halves(), "JPEG", icc_profile=SRGB),
    "a damaged profile": lambda: encoded(halves(), "JPEG", icc_profile=b"nonsense"),
    "turned JPEG": lambda: turned("JPEG"),
    "turned WebP": lambda: turned("WEBP"),
    "WebP": lambda: encoded(halves("RGBA"), "WEBP", lossless=True),
    "a palette": lambda: encoded(halves().quantize(2), "PNG"),
    "a photograph": lambda: encoded(halves().resize((2000, 1000)), "JPEG"),
}


@pytest.mark.parametrize("name", BITMAPS)
def test_a_bitmap_is_drawn_upright_in_its_colours_whatever_it_is_called(name, tmp_path):
    (tmp_path / "a.png").write_bytes(BITMAPS[name]())
    image = drawn(tmp_path / "a.png")
    assert image.getbbox() == (0, 25, 100, 75)
    assert is_near(image.getpixel((20, 50)), RED)
    assert is_near(image.getpixel((80, 50)), BLUE)


def test_sixteen_bit_grey_and_half_clear_colours_are_kept():
    grey = encoded(Image.new("I;16", (4, 4), 0x8000), "PNG")
    assert is_near(drawn(grey).getpixel((50, 50)), (128, 128, 128, 255), 1)
    glass = encoded(Image.new("RGBA", (4, 4), (224, 32, 32, 128)), "PNG")
    assert is_near(drawn(glass).getpixel((50, 50)), (224, 32, 32, 128), 2)


def printed(source, times, side=25.4):
    painter, canvas = Painter(Library([])), Canvas(y_up=False)
    for index in range(times):
        canvas.picture(painter.adopt("a", source), Rect(index * 5, 10, side, side), angle=index)
    return pdf_of([Page(canvas, 210, 297)] * times, painter, "")


def test_a_pdf_holds_a_picture_once_and_in_a_printers_detail():
    once, often = (printed(SVGS / "grad-href.svg", times) for times in (1, 6))
    (image,) = pypdf.PdfReader(io.BytesIO(once)).pages[0].images
    assert 300 <= image.image.width <= 450
    assert len(often) < len(once) + 5000


def test_a_photograph_does_not_swell_a_pdf():
    noise = Image.merge("RGB", [Image.effect_noise((100, 100), 60) for _ in range(3)])
    photograph = encoded(noise.resize((800, 800)), "JPEG", quality=90)
    assert len(printed(photograph, 1, side=150)) < 1.3 * len(photograph)


def test_a_look_for_a_browser_is_a_png_in_its_colour():
    look = Look(image="symbols/square", colour="#2040e0")
    image = Image.open(io.BytesIO(png_of(Painter(shipped().library), look, 60, 40, stretch=False)))
    assert (image.format, image.size) == ("PNG", (60, 40))
    assert [image.getpixel(at) for at in ((30, 20), (5, 20))] == [BLUE, CLEAR]
