from dataclasses import dataclass

import pytest

from game.api import Event, Node, Scene, TokenType
from game.rulesets.grand_prix.actions import Play
from tests.support import new_match, track_from

ROAD = """
ruleset: grand-prix
map: {layout: path, squares: 20}
tokens:
  - {type: mud, at: 3, name: puddle}
  - {type: mud, at: 5, look: {colour: red}}
  - {type: mud, at: 7, traits: {blocks: false}}
"""


@dataclass(frozen=True)
class HornSounded(Event):
    node: str


def test_an_instance_overrides_its_template_and_leaves_the_others_alone():
    scene = track_from(ROAD).scene()
    assert [node.name for node in scene] == ["puddle", "mud", "mud-2"]
    assert [node.at for node in scene.with_trait("blocks")] == [3, 5]
    assert scene["mud"].template.look.image == scene["puddle"].template.look.image
    assert scene["mud"].template.look.colour != scene["puddle"].template.look.colour


def test_removing_a_node_removes_those_below_it():
    scene = Scene()
    for name, parent in (("cart", None), ("crate", "cart"), ("egg", "crate"), ("cow", None)):
        scene.add(Node(name, name, TokenType(), parent=parent))
    scene.remove("cart")
    assert [node.name for node in scene] == ["cow"]
    with pytest.raises(KeyError, match="no parent"):
        scene.add(Node("egg", "egg", TokenType(), parent="crate"))


def test_a_signal_reaches_its_own_node_and_those_above():
    match, heard = new_match(track_from(ROAD), 2), []
    match.state.scene.add(Node("horn", "horn", TokenType(), parent="car-0"))
    for node in ("horn", "car-0", "car-1", None):
        match.signals.connect("horn_sounded", lambda m, e, node=node: heard.append(node), node)
    match.emit(HornSounded("horn"))
    assert heard == ["horn", "car-0", None]


def test_a_handler_changes_only_the_copy_that_emitted():
    match = new_match(track_from(ROAD), 2)
    match.signals.connect("car_blocked", lambda m, e: m.state.scene.remove(e.node), "puddle")
    trial = match.copy()
    trial.act(0, Play(3))
    trial.act(1, Play(5))
    assert sorted(trial.obstacles) == [5]
    assert sorted(match.obstacles) == [3, 5]
