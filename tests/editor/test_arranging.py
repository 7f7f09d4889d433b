"""Things are picked, moved, copied, mirrored and turned, many at once; and maps grow."""

import difflib

import pytest
from PIL import Image

from game.editor.text.changes import Add, Put, Remove, changed

HEAD = "format: 1\nkind: track\nname: T\n"
TABLE = f"""{HEAD}ruleset: rumble-rage
map:
  layout: table
  size: [1200, 800]
  banners:
    - {{from: [100, 100], through: [200, 160], to: [300, 100]}}  # the bow
    - {{from: [700, 500], to: [900, 500]}}
tokens:
  - {{type: crate, at: [150, 220], angle: 30, name: lid}}
  - {{type: bumper, at: [280, 240]}}  # stays round
  - {{type: power-up, at: [905, 505]}}
"""
TREE = "{image: countryside/tree, at: %s, size: %s}"


def opened(author, tmp_path, text=TABLE):
    (tmp_path / "track.yaml").write_text(text)
    return author.open(tmp_path / "track.yaml")


def selected(author):
    return author.editor.bench.paths


def changed_lines(before, after):
    return sum(line[0] == "-" for line in difflib.ndiff(before.splitlines(), after.splitlines()))


@pytest.fixture
def corner(author, tmp_path):
    """With the bow, the crate and the bumper selected."""
    opened(author, tmp_path)
    return author.stroke((50, 50), (400, 330))


def test_box_selects_and_a_drag_moves_all_in_one_step_and_only_their_lines(corner):
    assert selected(corner) == [("map", "banners", 0), ("tokens", 0), ("tokens", 1)]
    corner.stroke((280, 240), (380, 440))
    assert "{from: [200, 300], through: [300, 360], to: [400, 300]}  # the bow" in corner.text
    assert "{type: bumper, at: [380, 440]}  # stays round" in corner.text
    assert changed_lines(TABLE, corner.text) == 3
    assert corner.click("undo").text == TABLE


def test_group_stops_at_the_tables_edge(corner):
    corner.stroke((280, 240), (10, 240))
    assert corner.value("map", "banners", 0, "from") == [0, 100]


def test_click_with_shift_adds_and_drops(corner):
    corner.click_at(corner.spot((905, 505)), shift=True)
    corner.click_at(corner.spot((150, 220)), shift=True)
    assert selected(corner) == [("map", "banners", 0), ("tokens", 1), ("tokens", 2)]
    corner.key("delete")
    assert (len(corner.value("tokens")), len(corner.value("map", "banners"))) == (1, 1)


def test_mirror_swaps_sides_and_angles_and_twice_is_nothing(corner):
    corner.click("tool-mirror")
    assert corner.value("tokens")[:2] == [
        {"type": "crate", "at": [250, 220], "angle": 150, "name": "lid"},
        {"type": "bumper", "at": [120, 240]},
    ]
    assert corner.key("m").key("f").key("f").text == TABLE


def test_many_small_turns_add_up_to_no_error(corner):
    for _ in range(6):
        corner.key("q").tick(0)
    assert corner.value("map", "banners", 0) == {
        "from": [270, 70],
        "through": [210, 170],
        "to": [270, 270],
    }
    assert corner.value("tokens", 0, "angle") == 120


def test_copy_is_pasted_into_another_track_without_its_name(corner):
    corner.click("tool-copy").start("crash-cup-race")
    corner.app.screens.pop(1)
    before = corner.text
    corner.key("ctrl+v").tap((600, 470))
    assert corner.value("tokens", 3) == {"type": "crate", "at": [550, 520], "angle": 30}
    assert (len(selected(corner)), corner.editor.stage.tool.id) == (3, "select")
    assert changed_lines(before, corner.text) == 0
    corner.start("joyride")
    corner.key("ctrl+v")
    assert corner.says("another kind of board")


@pytest.mark.parametrize("text", ["", "hello", "[", "kind: clip\nlayout: table\ntokens: [1, {}]"])
def test_other_text_on_the_clipboard_changes_nothing(corner, text):
    corner.app.copy(text)
    corner.key("ctrl+v").tap((600, 300))
    assert corner.text == TABLE


def test_prefab_joins_the_palette_and_stands_as_its_tokens_did(corner):
    assert corner.click("tool-prefab").says("left out: 1 × Banner.")
    corner.type("Rock Garden")
    assert "tool-token-rock-garden" in corner.controls
    corner.tap((620, 230))
    family = corner.editor.bench.selection.family[1:]
    assert [(node.at, node.angle) for node, _ in family] == [((550, 220), 30), ((680, 240), 0)]


def test_the_key_that_asks_for_a_name_is_no_part_of_it(corner):
    corner.driver.key("p", types="p")
    corner.type("Rocks")
    assert "tool-token-rocks" in corner.controls


def test_token_beside_a_walls_end_is_dragged_and_the_wall_stays(author, tmp_path):
    opened(author, tmp_path)
    author.tap((760, 500)).stroke((902, 502), (902, 602))
    assert author.text == TABLE.replace("[905, 505]", "[900, 600]")


def test_half_a_hex_map_is_copied_with_its_ground_and_mirrored(author):
    author.start("joyride")
    author.use("ground-C").tap((7, 5)).use("select").click("tool-with-ground")
    author.sweep(author.to_screen((150, -70)), author.to_screen((230, -135)))
    author.click("tool-copy").click("tool-paste").click("tool-mirror").tap((20, 15))
    layout, barrier = author.editor.bench.things.layout, author.value("tokens", 3)
    assert (barrier["type"], barrier["side"]) == ("fragile-barrier", "sw")
    column, row = barrier["at"]
    assert layout.terrain((column + 1, row)) == "crater"


def test_hex_group_turns_by_sixths_and_comes_round(author):
    author.start("joyride")
    author.use("ground-C").tap((7, 5)).use("select").click("tool-with-ground")
    author.sweep(author.to_screen((150, -70)), author.to_screen((230, -135)))
    before = author.text
    assert author.key("e").value("tokens", 2, "side") == "sw"
    for _ in range(5):
        author.key("e").tick(0)
    assert author.text == before


def test_obstacles_go_along_a_road_together(author):
    author.start("grand-prix")
    author.key("ctrl+a").stroke(5, 7)
    assert [token["at"] for token in author.value("tokens")] == [7, 16, 25]
    author.tap(16).key("ctrl+d").key("ctrl+a").key("m")
    assert [token["at"] for token in author.value("tokens")] == [25, 16, 7, 14]


@pytest.mark.parametrize(
    ("ruleset", "at", "size"),
    [("grand-prix", 16, 2), ("joyride", [12, 9], 4), ("rumble-rage", [300, 300], 160)],
)
def test_scenery_is_taken_by_its_picture_and_moved_sized_turned_and_copied(
    author, ruleset, at, size
):
    path = author.start(ruleset)
    path.write_text(f"{path.read_text()}scenery:\n  - {TREE % (at, size)}\n")
    author.wait_a_second()
    bench, screen = author.editor.bench, author.to_screen
    tree = bench.things.at_path(("scenery", 0))
    (x, y), side = tree.middle, tree.piece.size[0]
    author.click_at(screen((x + 0.48 * side, y + 0.48 * side)))
    assert bench.selection is not tree
    author.sweep(screen((x + side / 5, y + side / 5)), screen((x + side / 5 + 31, y + side / 5)))
    assert bench.selection.middle == pytest.approx((x + 31, y), abs=1)
    _, square = author.handles()
    author.sweep(screen(square), screen((2 * square[0] - x - 31, 2 * square[1] - y)))
    assert author.value("scenery", 0, "size") > 1.8 * size
    author.sweep(screen(author.handles()[0]), screen((x + 31, y + 50)))
    assert author.value("scenery", 0, "angle") == 90
    author.click("tool-duplicate")
    assert (len(author.value("scenery")), author.problems) == (2, [])
    assert len(author.click("delete").value("scenery")) == 1


@pytest.mark.parametrize("side", ["left", "right", "top", "bottom"])
def test_hex_map_grows_at_any_side_and_all_keeps_its_ground(author, side):
    author.start("joyride")
    before = author.text
    author.click("tab-map").click(f"grow-{side}")
    across, down = {"left": (1, 0), "top": (0, 2)}.get(side, (0, 0))
    assert author.value("start", "from") == [11 + across, 11 + down]
    assert author.editor.bench.things.layout.terrain((8 + across, 7 + down)) == "barrier"
    assert author.editor.bench.things.layout.terrain((7 + across, 7 + down)) == "road"
    assert author.problems == []
    assert author.click(f"shrink-{side}").text == before


def test_table_grows_under_its_things_and_will_not_cut_one_off(author, tmp_path):
    opened(author, tmp_path, TABLE + "background: {image: countryside/tree}\n")
    author.click("tab-map").click("grow-left").click("grow-top")
    assert author.value("map", "size") == [1300, 900]
    assert author.value("map", "banners", 0, "through") == [300, 160]
    assert author.value("background", "offset") == [50, -50]
    assert author.value("background", "scale") == pytest.approx(12 / 13, abs=1e-3)
    author.click("shrink-bottom").click("shrink-bottom").move((600, 300))
    assert author.value("map", "size") == [1300, 800]
    assert author.says("That would cut off: Banner 1")


MIXED = [
    Put(("tokens", 1, "angle"), 5),
    Put(("tokens", 1, "at"), [1, 2]),
    Add(("tokens",), {"type": "a"}),
    Add(("tokens",), {"type": "b"}),
    Remove(("tokens", 0, "angle")),
    Remove(("map", "banners", 1)),
    Remove(("map", "banners", 0)),
]


@pytest.mark.parametrize(
    "changes",
    [
        MIXED,
        [Add(("gates",), {"n": 1}), Add(("gates",), {"n": 2})],
        [Put(("theme",), {"extends": "moon"}), Put(("theme", "table", "rim"), "red")],
        [Put(("name",), {"extends": "moon"}), Put(("name", "table", "rim"), "red")],
    ],
)
def test_changes_made_at_once_give_the_same_text_as_one_by_one(changes):
    text = TABLE
    for change in changes:
        text = changed(text, [change])
    assert changed(TABLE, changes) == text


def test_whole_road_is_mirrored_with_its_scenery(author):
    path = author.start("grand-prix")
    path.write_text(
        f"{path.read_text()}scenery: [{{image: countryside/tree, at: 3, nudge: [1, 2]}}]\n"
    )
    author.wait_a_second()
    author.use("bend").key("m")
    layout = author.editor.bench.things.layout
    assert layout.point(3)[0] < layout.point(1)[0]
    assert (author.value("scenery", 0, "nudge"), author.problems) == ([-1, 2], [])
    assert author.value("scenery", 0, "mirrored")


def test_mirrored_picture_is_painted_and_picked_the_other_way_round(author, tmp_path):
    flag = Image.new("RGBA", (40, 40))
    flag.paste("#ff00ff", (0, 0, 20, 20))
    flag.save(tmp_path / "flag.png")
    text = TABLE + "scenery:\n  - {image: ./flag.png, at: [600, 300], size: 200}\n"
    opened(author, tmp_path, text)
    for key, corner in (("m", (650, 350)), ("f", (650, 250)), ("m", (550, 250))):
        author.tap((550, 350)) if not author.editor.bench.chosen else None
        author.key(key).key("escape").tap(corner)
        assert author.editor.bench.selected == ("scenery", 0)
        shown = author.screenshot().convert("RGB").getpixel(tuple(map(round, author.spot(corner))))
        assert shown == (255, 0, 255)
    assert author.key("f").text == text
    assert author.key("ctrl+a").key("f").value("scenery", 0, "angle") is None


def test_pasted_ground_gets_a_free_letter_where_its_own_is_taken(author, tmp_path):
    hexes = HEAD + 'ruleset: joyride\nmap: {layout: hex, legend: {w: %s}, rows: "w..\\n...\\n"}\n'
    opened(author, tmp_path, hexes % "water")
    author.click("tool-with-ground").key("ctrl+a").key("ctrl+c").app.pop()
    opened(author, tmp_path, hexes % "woods")
    author.key("ctrl+v").tap((1, 0))
    assert author.value("map", "legend") == {"w": "woods", "a": "water"}
    assert author.value("map", "rows")[0] == "a"


def test_whole_hex_map_is_flipped_and_mirrored_with_no_hole_in_its_rim(author):
    author.start("joyride")
    author.click("tool-with-ground").key("ctrl+a").key("f")
    assert (author.value("start", "from"), author.problems) == ([11, 7], [])
    layout = author.key("m").editor.bench.things.layout
    assert layout.terrain(tuple(author.value("start", "from"))) == "barrier"
    assert {layout.terrain((0, row)) for row in range(layout.rows)} == {"barrier"}
