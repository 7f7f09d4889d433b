import copy
import pickle
from dataclasses import replace

import pytest

from game.api import Node, Scene, TokenType
from game.art.pieces import bottom_up, pieces_of
from game.content.frozen import freeze, thaw
from tests.support import problems_of, track_from

TABLE = """
ruleset: rumble-rage
map:
  layout: table
  size: [900, 900]
  banners:
    - {from: [0, 0], to: [900, 0]}
    - {from: [900, 0], to: [900, 900]}
    - {from: [900, 900], to: [0, 900]}
    - {from: [0, 900], to: [0, 0]}
token_types:
  fair:
    children:
      - {type: mill, at: [100, 0], angle: 90}
  mill:
    children:
      - {type: peg, name: hub}
      - {type: peg, at: [40, 10], angle: 15}
      - {type: peg, at: [-40, 0]}
  peg: {body: {diameter: 10}}
tokens:
"""
FAIR = TABLE + "  - {type: fair, at: [100, 100]}\n"


def poses(scene):
    return {node.name: (node.at, node.angle) for node in scene}


def errors_of(text):
    found = (problem.split(":", 4) for problem in problems_of(text.lstrip()))
    return [(int(line) + 1, message) for _, line, _, kind, message in found if kind == " error"]


def test_children_stand_in_their_parents_frame_and_are_named_after_it():
    assert poses(track_from(FAIR).scene()) == {
        "fair": ((100, 100), 0),
        "fair/mill": ((200, 100), 90),
        "fair/mill/hub": ((200, 100), 90),
        "fair/mill/peg": ((190, 140), 105),
        "fair/mill/peg-2": ((200, 60), 90),
    }


def test_each_instance_has_children_of_its_own():
    scene = track_from(FAIR + "  - {type: fair, at: [100, 700]}").scene()
    assert scene["fair-2/mill/hub"].at == (200, 700)
    assert list(scene.lineage("fair-2/mill/hub")) == ["fair-2/mill/hub", "fair-2/mill", "fair-2"]


@pytest.mark.parametrize("twin", [Scene.copy, copy.deepcopy])
def test_children_follow_an_assignment_at_once_and_only_in_their_own_scene(twin):
    scene = track_from(FAIR).scene()
    before, moved = poses(scene), twin(scene)
    moved["fair"].at = (300, 300)
    moved["fair"].angle += 90
    assert poses(moved)["fair/mill/peg"] == ((260, 390), 195)
    assert poses(scene) == before


def test_a_child_that_was_moved_keeps_its_new_place_in_its_parent():
    scene = track_from(FAIR).scene()
    scene["fair/mill"].at = (150, 100)
    scene["fair"].angle = 90
    assert scene["fair/mill/hub"].at == (100, 150)


def test_children_leave_the_board_with_their_parent_and_come_back_with_it():
    scene = track_from(FAIR).scene()
    before = poses(scene)
    scene["fair"].at = None
    assert {node.at for node in scene} == {None}
    scene["fair"].at = (100, 100)
    assert poses(scene) == before


def test_a_child_that_was_taken_off_stays_off():
    scene = track_from(FAIR).scene()
    scene["fair/mill/hub"].at = None
    for at in ((200, 200), None, (300, 300)):
        scene["fair"].at = at
        assert scene["fair/mill/hub"].at is None


def test_adding_a_prefab_brings_its_children_and_removing_it_takes_them():
    track = track_from(FAIR)
    scene = track.scene()
    added = scene.add(track.node("fair", (500, 500), angle=180))
    assert scene["fair-2/mill/peg"].at == (410, 460)
    scene.remove(added.name)
    assert scene == track.scene()


def test_a_node_given_a_parent_in_play_follows_it():
    scene = track_from(FAIR).scene()
    scene.add(Node("cart", "cart", TokenType(), (500, 500)))
    scene.add(Node("flag", "flag", TokenType(), (520, 500), parent="cart"))
    scene["fair/mill/hub"].parent = "cart"
    scene["cart"].at = (500, 600)
    assert (scene["flag"].at, scene["fair/mill/hub"].at) == ((520, 600), (200, 200))


def test_a_prefab_added_to_a_bare_scene_is_laid_out_when_a_match_takes_it():
    track, scene = track_from(FAIR), Scene()
    scene.add(track.node("fair", (100, 100)))
    track._adopt(scene)
    assert scene == track.scene()


def test_a_copied_node_moves_nothing():
    scene = track_from(FAIR).scene()
    before, fair = poses(scene), scene["fair"]
    for twin in (fair.copy(), replace(fair), copy.copy(fair), pickle.loads(pickle.dumps(fair))):
        assert twin == fair
        twin.at = (1, 1)
    assert poses(scene) == before


def test_a_placed_prefab_changes_leaves_out_and_adds_children_by_name():
    scene = track_from(
        FAIR
        + """
  - type: fair
    at: [100, 700]
    children:
      mill: {angle: 0, children: {hub: {body: {bounce: 2}}, peg: false}}
      extra: {type: peg, at: [0, 50]}
"""
    ).scene()
    assert scene["fair-2/mill/hub"].template.body.bounce == 2
    assert scene["fair-2/mill/hub"].template.body.diameter == 10
    assert scene["fair/mill/hub"].template.body.bounce == 0.8
    assert "fair-2/mill/peg" not in scene
    assert (scene["fair-2/mill/peg-2"].at, scene["fair-2/extra"].at) == ((160, 700), (100, 750))


def test_a_type_inherits_children_and_a_list_adds_to_them():
    more = "  big: {extends: mill, children: [{type: peg, at: [0, 60]}, {name: hub, angle: 5}]}\n"
    text = TABLE.replace("tokens:\n", more + "tokens: [{type: big, at: [100, 100]}]")
    scene = track_from(text).scene()
    assert list(scene.nodes) == ["big", "big/hub", "big/peg", "big/peg-2", "big/peg-3"]
    assert scene["big/hub"].angle == 5


def test_a_frozen_track_keeps_its_prefabs():
    track = track_from(FAIR)
    again = thaw(freeze(track))
    scenes = [each.scene() for each in (track, again)]
    for scene, each in zip(scenes, (track, again), strict=True):
        scene["fair"].angle = 33
        scene.add(each.node("mill", (400, 400)))
    assert scenes[0] == scenes[1]


def test_pieces_follow_their_parents_piece_and_a_bare_group_is_not_drawn():
    track = track_from(FAIR)
    pieces = pieces_of(track.scene(), track.layout)
    pieces["fair"].at, pieces["fair"].angle, pieces["fair"].opacity = (300, 300), 90, 0.5
    peg = pieces["fair/mill/peg"]
    assert (*peg.at, peg.angle, peg.opacity) == pytest.approx((260, 390, 195, 0.5))
    assert {name.count("/") for name, _ in bottom_up(pieces)} == {2}


def test_a_prefab_that_contains_itself_is_located():
    text = (
        TABLE.replace("{type: peg, name: hub}", "{type: fair}") + "  - {type: mill, at: [99, 99]}"
    )
    [(line, message)] = errors_of(text)
    assert "{type: fair}" in text.splitlines()[line - 1]
    assert 'the prefab "fair" contains itself (fair > mill > fair)' in message


def chain(levels, width):
    lines = ["  t0: {look: {colour: red}}"]
    for level in range(levels):
        children = ", ".join([f"{{type: t{level}, look: {{colour: blue}}}}"] * width)
        lines.append(f"  t{level + 1}: {{children: [{children}]}}")
    return lines


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("levels", "width", "told"), [(8, 10, "more than 200 nodes"), (400, 1, "more than 8 deep")]
)
def test_a_prefab_past_a_limit_is_located(levels, width, told, order):
    types = "\n".join(chain(levels, width)[::order])
    text = TABLE.replace("tokens:\n", f"{types}\ntokens: [{{type: t{levels}, at: [99, 99]}}]")
    errors = errors_of(text)
    assert errors
    for line, message in errors:
        assert told in message
        assert "children" in text.splitlines()[line - 1]


@pytest.mark.parametrize("order", [1, -1])
def test_a_prefab_at_the_limit_of_depth_is_sound(order):
    types = "\n".join(chain(8, 1)[::order])
    text = TABLE.replace("tokens:\n", f"{types}\ntokens: [{{type: t8, at: [99, 99]}}]")
    assert len(track_from(text).tokens) == 9


@pytest.mark.parametrize(
    ("placed", "told"),
    [
        ("at: [100, 100], children: {hbu: {angle: 5}}", 'no child "hbu"; did you mean "hub"?'),
        ("at: [100, 100], children: {hub: {at: 3}}", "expected a pair"),
        ("at: [100, 100], children: {hub: {type: pge}}", 'unknown token type "pge"'),
        ("at: [100, 100], children: {hub: {bdy: {}}}", '"body"'),
        ("at: [100, 100], children: {hub: 3}", "this is no placement"),
        ("at: [100, 100], children: hub", "these are no children"),
        ("at: [100, 100], children: [{name: hub}, {name: hub}]", "two children are named"),
        ("at: [100, 100], children: {a/b: {type: peg}}", 'has no "/"'),
        ("at: [20, 100]", 'the child "mill/peg-2" would be off the board'),
    ],
)
def test_a_fault_in_a_placed_prefab_is_located(placed, told):
    text = TABLE + f"  - {{type: mill, {placed}}}"
    [(line, message)] = errors_of(text)
    assert told in message
    assert line == len(text.splitlines())
