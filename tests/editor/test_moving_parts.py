"""Prefabs, moving parts and arcs, with real mouse and key events."""

import difflib

import pytest

from game.editor.drawing.motion import AREA, MOVING
from game.editor.drawing.x_ray import RAIL

TABLE = """\
format: 1
kind: track
name: Fair
ruleset: rumble-rage
map:
  layout: table
  size: [1000, 700]
  banners:  # the ring
    - {from: [20, 20], to: [980, 20]}
    - {from: [980, 20], to: [980, 680]}
    - {from: [980, 680], to: [20, 680]}
    - {from: [20, 680], to: [20, 20]}
    - {from: [700, 100], to: [900, 100]}  # a spare
token_types:
  arm: {body: {shape: box, size: [100, 12], motor: 90}}
  peg: {body: {diameter: 20}}
  flap: {body: {shape: box, size: [80, 12], mass: 0.3, hinge: [-35, 0], swing: [-60, 60]}}
  pad: {body: {shape: box, size: [80, 50], sensor: true, push: 3000}}
  mill:
    children:
      - {type: peg, at: [-90, 0]}
      - {type: arm, at: [30, 0]}
tokens:
  - {type: mill, at: [200, 550]}  # by the door
  - {type: flap, at: [800, 550]}
  - {type: pad, at: [150, 150]}
"""


@pytest.fixture
def table(author, tmp_path):
    (path := tmp_path / "fair.yaml").write_text(TABLE)
    author.open(path)
    assert author.problems == []
    return author


def saved_lines(author):
    """The lines that a save adds to the file."""
    author.key("ctrl+s")
    lines = difflib.ndiff(TABLE.splitlines(), author.editor.document.path.read_text().splitlines())
    return [line[2:].strip() for line in lines if line.startswith("+ ")]


def scene_of(author):
    return author.editor.document.draft.track.scene()


def test_prefab_is_placed_turned_and_shown_with_its_children(table):
    table.use("token-mill")
    for _ in range(6):
        table.key("q")
    table.tap((850, 300))
    assert saved_lines(table) == ["- {type: mill, at: [850, 300], angle: 90}"]
    assert scene_of(table)["mill-2/arm"].at == (850, 330)
    assert (850, 210) in [piece.at for piece in table.editor.stage.board(False).pieces.values()]


def test_prefab_is_dragged_by_any_child_and_turned_by_its_knob(table):
    table.stroke((110, 550), (110, 500))
    knob = 280 + 24 * table.editor.bench.pixel
    table.stroke((knob, 500), (250, 550), (200, 620))
    assert saved_lines(table) == ["- {type: mill, at: [200, 500], angle: 90}  # by the door"]
    table.key("ctrl+z")
    assert table.value("tokens", 0, "angle") is None


def test_child_is_tuned_on_the_prefabs_own_line_and_untuned_without_trace(table):
    table.tap((110, 550)).click("tab-tune").click("set-body-motor-more")
    assert saved_lines(table) == [
        "- {type: mill, at: [200, 550], children: {arm: {body: {motor: 100}}}}  # by the door"
    ]
    assert scene_of(table)["mill/arm"].template.body.motor == 100
    table.click("set-body-motor-less")
    assert table.text == TABLE


def test_child_is_chosen_on_the_board_or_by_its_button(table):
    table.tap((240, 550)).click("tab-tune").tap((110, 550)).click("set-body-diameter-more")
    assert table.value("tokens", 0, "children") == {"peg": {"body": {"diameter": 25}}}
    table.click("set-part").fill_in("set-offset", "40, 10")
    assert scene_of(table)["mill/arm"].at == (240, 560)


def test_child_is_tuned_where_the_overrides_are_a_list(author, tmp_path):
    listed = TABLE.replace("at: [200, 550]}", "at: [200, 550], children: [{name: peg, angle: 5}]}")
    (path := tmp_path / "fair.yaml").write_text(listed)
    author.open(path)
    author.tap((240, 550)).click("tab-tune").click("set-body-motor-more")
    assert author.value("tokens", 0, "children", 1) == {"name": "arm", "body": {"motor": 100}}


@pytest.mark.parametrize(
    ("at", "key", "typed", "value"),
    [
        ((800, 550), "hinge", "35, 0", (35, 0)),
        ((800, 550), "swing", "0, 90", (0, 90)),
        ((800, 550), "spring", "1.5", 1.5),
        ((800, 550), "motor", "-45", -45),
        ((240, 550), "slide", "-20, 40", (-20, 40)),
        ((150, 150), "push", "-500", -500),
        ((150, 150), "pull", "1200", 1200),
        ((150, 150), "launch", "180", 180),
    ],
)
def test_each_key_of_a_moving_part_can_be_typed(table, at, key, typed, value):
    table.tap(at).click("tab-tune").fill_in(f"set-body-{key}", typed)
    assert getattr(table.editor.bench.member.node.template.body, key) == value
    assert len(saved_lines(table)) == 1


def test_fixed_peg_is_made_a_tumbling_polygon(table):
    table.use("token-peg").tap((850, 300)).use("select").tap((850, 300)).click("tab-tune")
    table.click("set-body-shape").click("set-body-shape").click("set-body-mass-more")
    table.click("set-body-spin").stroke((885, 310), (900, 340))
    body = scene_of(table)["peg"].template.body
    assert (body.shape, body.mass, body.spin, body.points[0]) == ("polygon", 0.1, True, (50, 40))
    table.fill_in("set-body-points", "[0, 0], [40, 0], [0, 30]")
    assert scene_of(table)["peg"].template.body.points == ((0, 0), (40, 0), (0, 30))
    table.fill_in("set-body-points", "[0, 0], [40, 30], [40, 0], [0, 30]")
    assert any("crosses itself" in problem for problem in table.problems)
    table.key("ctrl+z")
    assert table.problems == []


def test_hinge_is_dragged_along_its_gate(table):
    table.tap((800, 550)).click("tab-tune").stroke((765, 550), (830, 550))
    assert saved_lines(table) == ["- {type: flap, at: [800, 550], body: {hinge: [30, 0]}}"]


def test_moving_part_is_placed_and_tuned_with_keys_alone(table):
    while table.editor.stage.tool.id != "token-pad":
        table.key("a")
    assert "tool-token-pad" in table.controls
    table.key("e").key("up", shift=True).key("enter")
    for control in ("tab-tune", "set-body-push-more"):
        while table.app.focus != control:
            table.key("tab")
        table.key("enter")
    assert saved_lines(table) == ["- {type: pad, at: [500, 400], angle: 345, body: {push: 3100}}"]


def test_banner_is_bent_made_a_rail_moved_whole_and_straightened(table):
    table.tap((750, 100)).stroke((800, 100), (800, 160)).click("set-rail")
    assert saved_lines(table) == [
        "- {from: [700, 100], to: [900, 100], through: [800, 160], rail: true}  # a spare"
    ]
    table.click("deselect").stroke((800, 160), (780, 190))
    assert table.value("map", "banners", 4, "through") == [780, 190]
    assert table.value("map", "banners", 4, "from") == [680, 130]
    table.stroke((780, 190), (780, 131))
    assert table.value("map", "banners", 4, "through") is None


def test_curved_rail_is_drawn_in_one_stroke(table):
    table.use("rail").key("q").stroke((700, 250), (900, 250))
    assert saved_lines(table) == [
        "- {from: [700, 250], to: [900, 250], through: [800, 350], rail: true}"
    ]


def test_x_ray_shows_joints_sweeps_areas_and_rails(table):
    table.use("rail").stroke((700, 250), (900, 250)).key("escape").key("f3")
    board = table.editor.stage.board(False)

    def boxes(canvas, colour):
        shapes = (s for s in canvas.strokes if hasattr(s, "style") and s.style.stroke == colour)
        return [pytest.approx(tuple(shape.box), abs=1) for shape in shapes]

    reach = (50**2 + 6**2) ** 0.5
    assert (230 - reach, 550 - reach, 2 * reach, 2 * reach) in boxes(board.over, MOVING)
    assert (765, 485, 75, 130) in boxes(board.over, MOVING)
    assert (110, 125, 80, 50) in boxes(board.over, AREA)
    assert (700, 250, 200, 41.4) in boxes(board.backdrop, RAIL)


def test_prefab_on_hexes_turns_by_sixths(author):
    path = author.start("joyride")
    pair = "{children: [{type: oil-slick}, {type: oil-slick, at: [1, 0]}]}"
    path.write_text(f"{path.read_text()}\ntoken_types:\n  spill: {pair}\n")
    author.wait_a_second()
    author.use("token-spill").key("q").tap((10, 4))
    assert scene_of(author)["spill/oil-slick-2"].at == (10, 3)
    author.click("turn").click("turn")
    assert scene_of(author)["spill/oil-slick-2"].at == (10, 5)


def test_what_drives_cars_on_is_placed_facing_along_the_lap(author):
    author.start("crash-cup-race")
    author.use("token-toy-booster").tap((450, 490)).tap((650, 210)).key("e").tap((450, 210))
    author.use("token-crate").tap((650, 490))
    assert [token.get("angle", 0) for token in author.value("tokens")[3:]] == [180, 0, 345, 0]
