"""Takes a match's state to JSON and back, working only on what has changed."""

from collections.abc import Callable
from functools import cache
from itertools import takewhile
from operator import attrgetter
from typing import Any, cast

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from game.engine.copying import copy_plain, field_names
from game.engine.rules.match import State
from game.engine.scene.nodes import Node
from game.formats.stored import compact
from game.play.recording.deltas import Delta, delta

adapter_of: Any = cache(TypeAdapter)
_NODE_FIELDS = field_names(Node)
_values_of = attrgetter(*_NODE_FIELDS)
_NODES, _SCENE = ("scene", "nodes"), {"scene"}


def state_json(state: State) -> Any:
    return adapter_of(type(state)).dump_python(state, mode="json")


class StateWatcher:
    """The scene is most of a state and seldom changes much, so it is compared as objects."""

    def __init__(self, state: State) -> None:
        self._dump = adapter_of(type(state)).serializer.to_python
        self._rest = self._dump(state, mode="json", exclude=_SCENE)
        self._props = copy_plain(state.scene.props)
        self._nodes = {name: _values_of(node.copy()) for name, node in state.scene.nodes.items()}
        self._values = list(self._nodes.values())

    def changes(self, state: State) -> Delta:
        """Since it was last asked."""
        old, new = self._rest, self._dump(state, mode="json", exclude=_SCENE)
        self._rest, changes = new, []
        for key, value in new.items():
            # Equal mappings can differ in their order.
            if value != old[key] or (type(value) is dict and key != "chance"):
                changes += delta(old[key], value, (key,))
        scene = state.scene
        if scene.props != self._props:
            before, self._props = to_jsonable_python(self._props), copy_plain(scene.props)
            changes += delta(before, to_jsonable_python(scene.props), ("scene", "props"))
        if list(map(_values_of, scene.nodes.values())) != self._values:
            changes += self._node_changes(scene.nodes)
            self._values = list(self._nodes.values())
        return changes

    def _node_changes(self, nodes: dict[str, Node]) -> Delta:
        known = self._nodes
        changes: Delta = []
        if list(known) != list(nodes):
            # The order of nodes matters, and one can be added only at the end.
            names = iter(known)
            staying = set(takewhile(lambda name: name in names, nodes))
            for name in [name for name in known if name not in staying]:
                changes.append([[*_NODES, name]])
                del known[name]
        for name, node in nodes.items():
            was, now = known.get(name), _values_of(node)
            if was == now:
                continue
            known[name] = _values_of(node.copy())
            if was is None:
                changes.append([[*_NODES, name], adapter_of(Node).dump_python(node, mode="json")])
                continue
            for key, before, after in zip(_NODE_FIELDS, was, now, strict=True):
                if before is not after and before != after:
                    changes.append([[*_NODES, name, key], to_jsonable_python(after)])
        return changes


class StateReader:
    """States that follow each other share the JSON of unchanged nodes, which is read only once."""

    def __init__(self, kind: type[State]) -> None:
        self._kind = kind
        self._known: dict[str, tuple[Any, Node]] = {}

    def read(self, data: Any) -> State:
        validate: Callable[[str], State] = adapter_of(self._kind).validate_json
        if hasattr(self._kind, "__post_init__"):  # which may look at the nodes
            return validate(compact(data))
        state = validate(compact({**data, "scene": {**data["scene"], "nodes": {}}}))
        written = data["scene"]["nodes"].items()
        self._known = {name: (node, self._node(name, node)) for name, node in written}
        state.scene.nodes = {name: node.copy() for name, (_, node) in self._known.items()}
        return state

    def _node(self, name: str, written: Any) -> Node:
        if name in self._known:
            before, node = self._known[name]
            if before is written:
                return node
            if before["template"] is written["template"]:
                written = {**written, "template": node.template}
        return cast(Node, adapter_of(Node).validate_python(written))
