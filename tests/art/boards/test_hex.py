import math
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.art.boards.hex import paint, paint_jumps
from game.art.boards.hex.outlines import clumps, outlines
from game.art.canvas import Canvas
from game.art.palette import channels
from game.art.raster import Painter, Sheet
from game.content.pictures.reading import remark_on
from game.engine.geometry import between
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import centre_of, edge_ends, neighbours, within
from game.engine.layouts.hex_map import HexMap
from game.formats.kinds.themes import Border, Texture
from tests.support import shipped

FIELD = "\n".join(["......."] * 7)


def layout_of(rows=FIELD, **keys):
    return HexLayout(HexMap(layout="hex", rows=rows, **keys))


def painted(layout, *painters):
    """A function from a point on the board to its colour."""
    canvas, box = Canvas(), layout.bounds
    for painter in painters or [paint]:
        painter(canvas, layout)
    sheet = Sheet(Painter(shipped().library), round(box.width * 2), round(box.height * 2))
    sheet.replay(canvas, box)
    image = sheet.image()
    return lambda point: image.getpixel(((point[0] - box.x) * 2, (box.bottom - point[1]) * 2))


def test_touching_hexes_share_one_outline_and_a_hole_has_its_own():
    assert len(outlines(set(within((3, 3), 2)))) == 1
    assert len(outlines(set(neighbours((3, 3))))) == 2
    assert [len(clump) for clump in clumps({(0, 0), (1, 0), (5, 5)})] == [2, 1]


@settings(max_examples=15)
@given(st.text(".,#~", min_size=36, max_size=36))
def test_the_middle_of_every_hex_shows_whether_it_is_road(marks):
    def ground(terrain, colour):
        return {"terrain": terrain, "colour": colour, "texture": "none", "border": "none"}

    legend = {
        ".": ground("road", "#ff0000"),
        ",": ground("road", "#ff8800"),
        "#": ground("barrier", "#0000ff"),
        "~": ground("closed", "#0088ff"),
    }
    layout = layout_of("\n".join(marks[i : i + 6] for i in range(0, 36, 6)), legend=legend)
    colour_at = painted(layout)
    for at, terrain in layout.terrains.items():
        assert (colour_at(centre_of(at))[0] > 128) == (terrain == "road")


def test_a_wall_is_painted_on_its_edge():
    x, y = between(*edge_ends((3, 3), "e"), 0.5)
    middle = x + 1.2, y  # beside the grid's own line
    walled = layout_of(walls=[{"at": (3, 3), "side": "e"}])
    assert math.dist(painted(walled)(middle), painted(layout_of())(middle)) > 100


def test_jumps_are_painted_only_on_request():
    middle = centre_of((3, 3))
    layout = layout_of(jumps=[{"at": (3, 3), "side": "e"}])
    bare = painted(layout_of())(middle)
    assert painted(layout)(middle) == bare
    assert math.dist(painted(layout, paint, paint_jumps)(middle), bare) > 60


def test_beyond_a_road_at_the_edge_lies_something_that_is_not_road():
    layout = layout_of(legend={".": {"terrain": "road", "colour": "#ff0000", "texture": "none"}})
    colour_at = painted(layout)
    assert colour_at(centre_of((0, 2))) == channels("#ff0000")
    assert colour_at((-18, centre_of((0, 2))[1]))[0] < 128


@pytest.mark.parametrize(("key", "kind"), [("texture", Texture), ("border", Border)])
def test_every_texture_and_border_is_painted_differently(key, kind):
    drawings = set()
    for word in get_args(kind):
        canvas = Canvas()
        paint(canvas, layout_of("#.###\n#####", legend={"#": {"terrain": "barrier", key: word}}))
        drawings.add(tuple(canvas.strokes[0].canvas.strokes))
    assert len(drawings) == len(get_args(kind))


def test_a_map_is_painted_the_same_every_time():
    layout, first, second = layout_of("..#\n##."), Canvas(), Canvas()
    paint(first, layout)
    paint(second, layout)
    assert first.strokes[0].canvas.strokes == second.strokes[0].canvas.strokes


@pytest.mark.parametrize("rows", ["", ".", "#"])
def test_the_least_of_maps_is_painted(rows):
    layout = layout_of(rows)
    assert painted(layout)(layout.bounds.centre)[3] == 255


def test_all_of_joyrides_art_can_be_drawn():
    art = {id: path for id, path in shipped().library.files("art").items() if "joyride/" in id}
    assert art
    assert [id for id, path in art.items() if remark_on(path)] == []


def test_past_a_road_at_the_edge_lies_the_ground_on_either_side_of_it():
    blue = {"terrain": "barrier", "colour": "#0000ff", "texture": "none", "border": "none"}
    layout = layout_of(
        "\n".join(["~~~~~~~"] * 3 + ["......~"] + ["~~~~~~~"] * 3), legend={"~": blue}
    )
    assert painted(layout)((layout.bounds.x + 4, centre_of((0, 3))[1]))[:3] == (0, 0, 255)
