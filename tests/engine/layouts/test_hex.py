from textwrap import dedent

import pytest

from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_map import HexMap
from game.engine.scene.nodes import Node
from game.formats.kinds.tokens import TokenType
from game.formats.problems import Problems
from game.formats.reader import read_text
from game.formats.validation import validate

SMALL = """\
layout: hex
rows: |
  . . . #
   . . . .
  . . . .
"""


def read(text):
    problems = Problems()
    file = validate(HexMap, read_text(dedent(text), "map.yaml", problems), problems)
    layout = HexLayout(file)
    layout.check(problems)
    return layout, [str(problem).removeprefix("map.yaml:") for problem in problems]


def test_a_dot_is_road_and_a_hash_is_barrier():
    layout, problems = read(SMALL)
    assert not problems
    assert (layout.columns, layout.rows) == (4, 3)
    assert [layout.terrain(at) for at in ((0, 0), (3, 0), (4, 0))] == ["road", "barrier", None]
    assert [at for at in layout.terrains if not layout.on_rim(at)] == [(1, 1), (2, 1)]


def test_a_legend_value_is_a_terrain_or_a_mapping():
    legend = 'legend: {C: Crater, c: {terrain: closed, colour: green}, "#": road}'
    layout, problems = read(f"layout: hex\nrows: |\n  Cc#\n{legend}")
    assert not problems
    assert list(layout.terrains.values()) == ["crater", "closed", "road"]


def test_a_wall_is_met_from_both_sides():
    layout, _ = read(SMALL + "walls: [{at: [1, 1], side: ne}]")
    assert layout.has_wall((1, 1), "ne")
    assert layout.has_wall((2, 0), "sw")
    assert not layout.has_wall((1, 1), "sw")


def test_a_jump_leads_one_way():
    layout, _ = read(SMALL + "jumps: [{at: [1, 1], side: e}]")
    assert (layout.jumps_out((1, 1), "e"), layout.jumps_in((1, 1), "e")) == (True, False)
    assert (layout.jumps_out((2, 1), "w"), layout.jumps_in((2, 1), "w")) == (False, True)


def test_every_hex_is_drawn_in_bounds_and_can_be_pointed_at():
    layout, _ = read(SMALL)
    for at in layout.terrains:
        assert layout.bounds.inset(12).contains(layout.point(at))
        assert layout.position_at(layout.point(at)) == at
    assert layout.position_at((-30, 0)) is None
    assert layout.point((0, 0))[1] > layout.point((0, 2))[1]


def test_a_node_with_a_side_lies_across_two_hexes():
    layout, _ = read(SMALL)
    car = Node("car", "car", TokenType(), (1, 0), side="w")
    assert layout.pose(car) == ((12, 0), 180)
    assert layout.size_of(car) == pytest.approx((45.6, 21.6))
    car.side = None
    assert layout.size_of(car) == pytest.approx((21.6, 21.6))


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (". . . #", ". . . # . .", "3:11: error: row 0 has 6 hexes, not 4; remove 2"),
        ("   . . . .", "   . . .", "4:8: error: row 1 has 3 hexes, not 4; add 1"),
        ("   . . . .", "\n   . x x .", '5:6: error: unknown character "x"; use "." or "#"'),
    ],
)
def test_a_fault_in_the_rows_is_located_at_its_character(old, new, problem):
    layout, [found] = read(SMALL.replace(old, new))
    assert found.startswith(problem)
    assert len(layout.terrains) == 12


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("walls: [{at: [4, 0], side: e}]", "6:14: error: [4, 0] is off the board; use a column"),
        ("jumps: [{at: [0, -1], side: e}]", "6:14: error: [0, -1] is off the board"),
        ("jumps: [{at: [0, 0], side: w}]", "6:28: error: this jump leads off the board"),
        ("walls: [{at: [0, 0], side: n}]", '6:28: error: "side" cannot be "n"'),
        ("legend: {ab: road}", '6:14: error: "ab" cannot stand for a hex'),
        ("legend: {C: crator}", '6:13: error: unknown terrain "crator"; did you mean "crater"?'),
        ("legend: {a: [road]}", '6:13: error: "a" cannot be a list'),
        (
            "walls: [{at: [1, 0], side: w}]\njumps: [{at: [0, 0], side: e}]",
            "7:9: error: this edge has a wall and a jump",
        ),
    ],
)
def test_a_fault_beside_the_rows_is_located(line, problem):
    [found] = read(SMALL + line)[1]
    assert found.startswith(problem)


def test_jumps_cannot_face_each_other():
    problems = read(SMALL + "jumps: [{at: [0, 0], side: e}, {at: [1, 0], side: w}]")[1]
    assert ["face each other" in problem for problem in problems] == [True, True]


def test_a_map_needs_hexes():
    layout, [problem] = read("layout: hex\nrows: ' '")
    assert "the map has no hexes" in problem
    assert "no hexes" in layout.off_board((0, 0))


def test_rows_that_yaml_has_joined_into_one_line_are_explained():
    [problem] = read("layout: hex\nrows:\n  . . .\n  . . .\n")[1]
    assert 'write "rows: |"' in problem


def test_a_huge_map_is_refused():
    layout, [problem] = read("layout: hex\nrows: |\n" + f"  {'.' * 300}\n" * 300)
    assert problem.endswith("the map is 300 by 300 hexes; the limit is 100 each way")
    assert len(layout.terrains) == 100 * 100


def test_the_images_that_a_map_names_are_located():
    legend = "legend: {a: {terrain: road, scatter: {images: [shell]}}}\n"
    layout, _ = read(SMALL + legend)
    assert {(image, place.line) for image, place in layout.images()} == {("shell", 6)}
