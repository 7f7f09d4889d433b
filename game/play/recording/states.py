"""Takes a match's state to JSON and back, working only on what has changed."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, cast

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from game.engine.copying import field_names
from game.engine.rules.match import State
from game.engine.scene.nodes import Node, Scene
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
        self._remember(state.scene)

    def _remember(self, scene: Scene) -> None:
        self._scene = scene.copy()
        self._values = list(map(_values_of, self._scene))

    def changes(self, state: State) -> Delta:
        """Since it was last asked."""
        old, new = self._rest, self._dump(state, mode="json", exclude=_SCENE)
        self._rest, changes = new, []
        for key, value in new.items():
            # Equal mappings can differ in their order.
            if value != old[key] or (type(value) is dict and key != "chance"):
                changes += delta(old[key], value, (key,))
        changes += self._scene_changes(state.scene)
        return changes

    def _scene_changes(self, scene: Scene) -> Delta:
        old, new = self._scene.nodes, scene.nodes
        if scene.props != self._scene.props or list(old) != list(new):
            dump, seen = adapter_of(Scene).dump_python, self._scene
            self._remember(scene)
            return delta(dump(seen, mode="json"), dump(scene, mode="json"), ("scene",))
        changes: Delta = []
        now = list(map(_values_of, new.values()))
        if now == self._values:
            return changes
        for index, (name, node) in enumerate(new.items()):
            if now[index] != (was := self._values[index]):
                for key, before, after in zip(_NODE_FIELDS, was, now[index], strict=True):
                    if before is not after and before != after:
                        value = to_jsonable_python(after)
                        changes.append([[*_NODES, name, key], value])
                old[name] = node.copy()
                self._values[index] = _values_of(old[name])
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
