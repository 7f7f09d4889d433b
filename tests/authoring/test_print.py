import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageStat
from pypdf import PdfReader

from game.art.boards import backdrop
from game.art.raster import Painter, Sheet
from game.authoring.printing import print_track
from game.authoring.printing.components import components_of
from game.authoring.printing.saving_ink import on_white
from game.authoring.printing.tiling import OVERLAP, PAPERS, one_page, page_name, tiling_of
from game.engine.geometry import Rect
from game.engine.layouts.hex_grid import HEX_WIDTH
from game.engine.rules.ruleset import RULESETS
from game.formats.problems import BadInput
from tests.support import EXAMPLES, hairpin, shipped, shipped_ids, shipped_track, track_from

MILLIMETRES_PER_POINT = 25.4 / 72
ROAD = """
    name: "<b>Café</b> [red] \\e[31m) Дорога"
    ruleset: grand-prix
    map: {layout: path, squares: 30}
    tokens: [{type: mud, at: 4}, {type: mud, at: 9}]
"""


def pages_of(track, paper="a4"):
    printed = print_track(track, Painter(shipped().library), paper)
    return PdfReader(io.BytesIO(printed.pdf)).pages


def text_of(page):
    return re.sub(r"\s+", " ", page.extract_text())


@given(st.floats(20, 2500), st.floats(20, 2500), st.sampled_from(list(PAPERS)))
def test_pages_overlap_their_neighbours_and_cover_the_whole_board(width, height, paper):
    tiling = tiling_of(Rect(-7, -300, width, height), paper)
    for row, column in tiling:
        part = tiling.part(row, column)
        assert min(part.width, part.height) > OVERLAP - 1e-6
        last_column, last_row = column == tiling.columns - 1, row == tiling.rows - 1
        right = width if last_column else tiling.part(row, column + 1).x + OVERLAP
        bottom = height if last_row else tiling.part(row + 1, column).y + OVERLAP
        assert (part.right, part.bottom) == pytest.approx((right, bottom))
    first = tiling.source(0, 0)
    assert (first.x, first.bottom) == pytest.approx((-7, height - 300))


def points_of_shapes(page):
    """Each place that the page's drawing starts a line or a box at, in millimetres, y down."""
    points, height = [], float(page.mediabox.height)

    def visit(operator, arguments, matrix, _):
        if operator in (b"m", b"l"):
            (x, y), (a, b, c, d, e, f) = map(float, arguments), matrix
            point = (a * x + c * y + e, height - (b * x + d * y + f))
            points.append([length * MILLIMETRES_PER_POINT for length in point])

    page.extract_text(visitor_operand_before=visit)
    return points


@pytest.mark.parametrize("paper", PAPERS)
def test_the_board_is_at_true_size_on_the_paper_asked_for(paper):
    track = shipped().track(EXAMPLES / "crash-cup/small-square.yaml")
    tiling = tiling_of(track.layout.bounds, paper)
    pages = pages_of(track, paper)
    for page in pages:
        size = sorted(float(side) * MILLIMETRES_PER_POINT for side in page.mediabox[2:])
        assert size == pytest.approx(PAPERS[paper], abs=0.3)
    texts = [text_of(page) for page in pages]
    for x, y in (banner.start for banner in track.layout.map.banners):
        cell = next(cell for cell in tiling if tiling.source(*cell).contains((x, y)))
        page = next(p for p, t in zip(pages, texts, strict=True) if f"{page_name(*cell)} ·" in t)
        source, window = tiling.source(*cell), tiling.window
        corner = (window.x + x - source.x, window.y + source.bottom - y)
        assert pytest.approx(corner, abs=0.05) in points_of_shapes(page)


def test_the_sheet_tells_the_name_components_and_set_up_as_plain_text():
    text = text_of(pages_of(track_from(ROAD))[0])
    for words in ("<b>Café</b> [red] [31m) Дорога", "2 × Mud", "At 4, 9.", "100 mm", "A1"):
        assert words in text


def test_a_long_description_runs_on_and_loses_nothing():
    pages = pages_of(track_from(f"{ROAD}    description: {'word ' * 3000}the end"))
    text = " ".join(map(text_of, pages[:4]))
    assert text.count("word") == 3000
    assert "the end" in text


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_ruleset_prints(ruleset):
    track = next(t for t in map(shipped_track, shipped_ids()) if t.ruleset.id == ruleset)
    pages = pages_of(track)
    assert track.name in text_of(pages[0])
    assert len(pages) >= tiling_of(track.layout.bounds, "a4").count + 2


def test_pieces_that_cover_two_hexes_are_that_long_before_they_are_placed():
    track = shipped().track(EXAMPLES / "joyride/paddock-loop.yaml")
    lengths = {piece.title: piece.size[0] for piece in components_of(track)}
    car = next(iter(track.racers.values())).name
    assert min(lengths[car], lengths["Lava"]) > 1.5 * HEX_WIDTH > lengths["Mine"]


def test_a_track_prints_without_running_its_untrusted_script(tmp_path):
    (tmp_path / "rule.py").write_text("raise SystemExit(3)")
    track = (EXAMPLES / "crash-cup/small-square.yaml").read_text("utf-8")
    track = track.replace("rumble-rage", "drift-derby") + "script: rule.py\n"
    (tmp_path / "track.yaml").write_text(track, "utf-8")
    assert hairpin("print", "track.yaml", "-o", "out.pdf", cwd=tmp_path).returncode == 0


def test_a_board_of_too_many_pages_is_refused():
    with pytest.raises(BadInput, match="the limit is 300"):
        tiling_of(Rect(0, 0, 10_000, 10_000), "a4")


def test_the_command_needs_no_display_and_writes_only_a_pdf(tmp_path):
    track, output = EXAMPLES / "grand-prix/short-road.yaml", tmp_path / "road.pdf"
    assert hairpin("print", track, "-o", tmp_path / "road.yaml").returncode == 2
    done = hairpin("print", track, "-o", output, "--paper", "Letter", without=["DISPLAY"])
    assert f"{len(PdfReader(output).pages)} pages" in done.stdout


def test_a_prefab_is_printed_as_its_children():
    track = track_from((EXAMPLES / "crash-cup" / "prefab-park.yaml").read_text())
    counts = [(piece.title, count) for piece, count in components_of(track).items()]
    assert {("Pole", 3), ("Flap", 2), ("Pad", 1)} <= set(counts)
    assert not {"Mill", "Doors", "Alley"} & {title for title, _ in counts}


@given(st.floats(20, 40_000), st.floats(20, 40_000), st.sampled_from(list(PAPERS)))
def test_a_fitted_board_is_whole_on_one_page_and_never_enlarged(width, height, paper):
    tiling = one_page(Rect(0, 0, width, height), paper)
    assert (tiling.count, tiling.part(0, 0)[2:]) == (1, pytest.approx((width, height)))
    assert 0 < tiling.scale <= 1


def test_the_command_fits_the_board_and_its_pieces_on_a3(tmp_path):
    flags = ["--paper", "A3", "--fit", "--save-ink"]
    done = hairpin("print", "grand-prix/classic", "-o", tmp_path / "out.pdf", *flags)
    share = re.search(r"the board takes 1, at (\d+%)", done.stdout)[1]
    texts = map(text_of, PdfReader(tmp_path / "out.pdf").pages)
    assert sum(f"{share} of true size" in text for text in texts) == 2


@pytest.mark.parametrize(
    "track_id", ["grand-prix/classic", "crash-cup/pinball-palace", "joyride/crater-circuit"]
)
def test_saving_ink_leaves_under_a_third_of_it(track_id):
    def ink(track):
        bounds, sheet = track.layout.bounds, Sheet(Painter(shipped().library), 300, 300)
        sheet.replay(backdrop(track), bounds)
        paper = Image.alpha_composite(Image.new("RGBA", (300, 300), "white"), sheet.image())
        return 255 - ImageStat.Stat(paper.convert("L")).mean[0]

    assert 0 < ink(on_white(shipped_track(track_id))) < ink(shipped_track(track_id)) / 3
