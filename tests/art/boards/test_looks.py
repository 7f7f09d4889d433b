import math
from itertools import combinations
from typing import get_args

import pytest
from PIL import ImageChops, ImageStat

from game.art.boards import backdrop, paint_map
from game.art.boards.hex import finish_of
from game.art.boards.path.edging import EDGINGS
from game.art.boards.path.paving import PAVINGS
from game.art.boards.surfaces import PATTERNS
from game.art.boards.table.walling import WALLINGS
from game.art.canvas import Canvas, Picture, Text
from game.content.themes import themes_for
from game.engine.layouts.path import ROAD_WIDTH
from game.formats.kinds.themes import Edging, Pattern, Paving, Walling
from tests.art.boards.painting import BOARDS, board, halves, picture_of, pixel, strokes_of
from tests.support import shipped

RED, BLUE = (255, 0, 0), (0, 0, 255)
each_layout = pytest.mark.parametrize("layout", BOARDS)


@pytest.fixture(autouse=True)
def drawing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    halves("drawing.png", RED, BLUE)


def scattered_on(track):
    theme = track.layout.dressing.theme
    own = {image for image, _ in theme.images()} - {theme.table and theme.table.arena_image}
    return [one for one in strokes_of(backdrop(track), Picture) if one.look.image in own]


def shares(track, canvas=None):
    """Of the board's pixels, how many are the drawing's red, and its blue."""
    picture = picture_of(track, 1, canvas)
    counts = {colour: count for count, colour in picture.getcolors(10**7)}
    return [counts.get(colour, 0) / picture.width / picture.height for colour in (RED, BLUE)]


@pytest.mark.parametrize(("layout", "least"), [("path", 6), ("table", 4), ("hex", 4)])
def test_every_theme_dresses_a_bare_board_and_looks_like_no_other(layout, least):
    tracks = [board(layout, f"theme: {id}") for id in themes_for(layout, shipped().library)]
    assert len(tracks) >= least
    assert all(map(scattered_on, tracks))
    for one, other in combinations([picture_of(track, 0.1) for track in tracks], 2):
        assert sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 30


def test_every_word_of_a_theme_has_its_painter():
    painted = [{*PATTERNS, "none"}, {*EDGINGS, "none"}, {*PAVINGS, "plain"}, {*WALLINGS}]
    assert painted == [{*get_args(words)} for words in (Pattern, Edging, Paving, Walling)]


def test_scattered_scenery_keeps_off_the_road_and_its_ladders():
    track = board("path", "tokens: [{type: ladder-up, at: 2, traits: {leads_to: 19}}]")
    layout, bare = track.layout, scattered_on(board("path"))
    for one in scattered_on(track):
        gap = min(math.dist(one.box.centre, at) for at in layout.line) - ROAD_WIDTH / 2
        assert gap > one.box.width * 0.45
    # Those in the ladder's way go, and no other moves.
    assert set(scattered_on(track)) < set(bare)


def test_scattered_scenery_keeps_out_of_a_ring_of_banners_and_off_road_hexes():
    for one in scattered_on(board("table")):
        x, y = one.box.centre
        assert not (130 < x < 670 and 130 < y < 470)
    track = board("hex", "theme: desert")
    spots = (track.layout.position_at(one.box.centre) for one in scattered_on(track))
    assert "road" not in set(map(track.layout.terrain, spots))


def test_an_arenas_floor_is_printed_unless_its_map_colours_it():
    def printed(map):
        return [one.look.image for one in strokes_of(backdrop(board("table", map=map)), Picture)]

    assert "themes/mats/town" in printed("")
    assert "themes/mats/town" not in printed("surface: white")


@each_layout
def test_a_board_can_do_without_its_themes_scenery(layout):
    assert not scattered_on(board(layout, "theme: winter\ndressed: false"))


@pytest.mark.parametrize(
    ("layout", "at", "size"), [("path", 5, 1), ("table", [60, 60], 50), ("hex", [7, 6], 2)]
)
def test_a_map_and_its_track_both_place_scenery(layout, at, size):
    entry = f"{{image: ./drawing.png, at: {at}, size: {size}"
    track = board(layout, f"scenery: [{entry}, angle: 180}}]", f"scenery: [{entry}}}]")
    (x, y), box = track.layout.point(track.layout.dressing.scenery[0].at), track.layout.bounds
    # The track's is painted last, and is upside down.
    assert [pixel(picture_of(track), box, (x + way, y)) for way in (-15, 15)] == [BLUE, RED]


@each_layout
def test_the_entry_for_a_point_puts_scenery_at_that_point(layout):
    bare = board(layout).layout
    entry = bare.scenery_at("trophy", bare.bounds.centre, 48)
    placed = board(layout, f"scenery: [{entry}]").layout
    box = placed.scenery_box(placed.dressing.scenery[0])
    assert (*box.centre, box.width) == pytest.approx((*bare.bounds.centre, 48), abs=0.6)


@each_layout
def test_a_background_covers_the_board_and_can_be_moved_turned_shrunk_and_faded(layout):
    def seen(keys=""):
        return shares(board(layout, map=f"background: {{image: ./drawing.png, {keys}}}"))

    red, blue = seen()
    assert min(red, blue) > 0.15
    assert seen("offset: [100, 0]")[1] < blue - 0.03
    assert seen("offset: [100, 0], angle: 180")[0] < red - 0.03
    assert 0 < sum(seen("scale: 0.4")) < (red + blue) / 2
    assert seen("opacity: 0.5") == [0, 0]


def test_a_background_keeps_its_proportions_unless_a_size_gives_both_sides():
    def red_at(keys, point):
        track = board("table", f"background: {{image: ./drawing.png, {keys}}}")
        return pixel(picture_of(track), track.layout.bounds, point) == RED

    assert red_at("scale: 0.5", (250, 490))
    assert not red_at("scale: 0.5", (250, 510))
    assert not red_at("size: [400, 100]", (250, 400))


@each_layout
def test_a_picture_to_trace_shows_only_when_tracing(layout):
    track = board(layout, "background: {image: ./drawing.png, trace: true}")
    paint_map(traced := Canvas(), track.layout, tracing=True)
    assert min(shares(track, traced)) > 0.15
    assert picture_of(track) == picture_of(board(layout))


def test_over_a_picture_squares_keep_their_numbers_and_barriers_are_shaded():
    road = backdrop(board("path", "background: {image: ./drawing.png}"))
    assert {text.text for text in strokes_of(road, Text) if text.outline} >= {"1", "20", "+6"}
    track = board("hex", "background: {image: ./drawing.png}")
    picture, layout = picture_of(track), track.layout
    road, barrier = (pixel(picture, layout.bounds, layout.point(at)) for at in ((6, 2), (6, 6)))
    assert road == RED
    assert barrier[0] < 215


def test_only_a_tracks_theme_restyles_the_grounds_that_a_map_has_coloured():
    def colours(track="", map=""):
        own = '{terrain: barrier, colour: "#123456"'
        layout = board(
            "hex", track, f"legend: {{a: {own}}}, b: {own}, preset: rock}}}}, {map}"
        ).layout
        return [finish_of(layout, layout.legend[mark]).colour for mark in "#ab"]

    snow = themes_for("hex", shipped().library)["winter"].hex.barrier.colour
    assert colours(map="theme: winter") == [snow, "#123456", "#123456"]
    assert colours(track="theme: winter") == [snow, snow, "#123456"]


@pytest.mark.parametrize("size", [[120, 120], [10_000, 10_000], [10_000, 100]])
def test_a_table_of_any_size_is_painted_with_a_bounded_number_of_strokes(size):
    layout = board("table", "theme: workshop").layout
    other = type(layout)(layout.map.model_copy(update={"size": size, "banners": []}))
    other.dressing = layout.dressing
    paint_map(canvas := Canvas(), other)
    assert 5 < len(list(strokes_of(canvas, tuple))) < 2000
