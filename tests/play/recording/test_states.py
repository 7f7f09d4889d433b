import json

from hypothesis import given
from hypothesis import strategies as st

from game.api import Chance, Node, Scene, State, TokenType
from game.play.recording.deltas import patched
from game.play.recording.states import StateReader, StateWatcher, state_json

EDITS = st.tuples(st.sampled_from(["add", "drop", "move", "note", "swap"]), st.sampled_from("abcd"))


def edit(scene, verb, name):
    if verb == "add":
        scene.add(Node(name, "cone", TokenType(), 1))
    elif name not in scene:
        scene.props.setdefault(name, []).append(verb)
    elif verb == "drop":
        scene.remove(name)
    elif verb == "move":
        scene[name].at += 1
    elif verb == "note":
        scene[name].props.setdefault("notes", []).append(name)
    else:
        scene[name].template = TokenType(name=name)


@given(st.lists(st.lists(EDITS, max_size=5), max_size=6))
def test_the_changes_of_any_edits_lead_to_the_same_state_with_its_nodes_in_order(steps):
    state = State(scene=Scene(), chance=Chance(1), racers=[])
    watcher, reader, written = StateWatcher(state), StateReader(State), state_json(state)
    for step in steps:
        for verb, name in step:
            edit(state.scene, verb, name)
        written = patched(written, json.loads(json.dumps(watcher.changes(state))))
        assert json.dumps(written) == json.dumps(state_json(state))
        assert reader.read(written) == state
