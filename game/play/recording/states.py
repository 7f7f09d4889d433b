"""Takes a match's state to JSON and back, working only on what has changed."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter

from game.engine.rules.match import State
from game.engine.scene.nodes import Node, Scene
from game.formats.stored import compact
from game.play.recording.deltas import Delta, delta

adapter_of: Any = cache(TypeAdapter)
_NODE_FIELDS = [field.name for field in fields(Node)]
_NODES, _SCENE = ("scene", "nodes"), {"scene"}


def state_json(state: State) -> Any:
    return adapter_of(type(state)).dump_python(state, mode="json")


class StateWatcher:
    """The scene is most of a state and seldom changes much, so it is compared as objects."""

    def __init__(self, state: State) -> None:
        self._dump = adapter_of(type(state)).serializer.to_python
        self._dump_node = adapter_of(Node).serializer.to_python
        self._rest = self._dump(state, mode="json", exclude=_SCENE)
        self._scene = state.scene.copy()

    def changes(self, state: State) -> Delta:
        """Since it was last asked."""
        old, new = self._rest, self._dump(state, mode="json", exclude=_SCENE)
        self._rest, changes = new, []
        for key, value in new.items():
            if value != old[key] or isinstance(value, dict):
                changes += delta(old[key], value, (key,))
        return changes + self._scene_changes(state.scene)

    def _scene_changes(self, scene: Scene) -> Delta:
        old, new = self._scene.nodes, scene.nodes
        if scene.props != self._scene.props or list(old) != list(new):
            dump, seen, self._scene = adapter_of(Scene).dump_python, self._scene, scene.copy()
            return delta(dump(seen, mode="json"), dump(scene, mode="json"), ("scene",))
        changes: Delta = []
        for name, node in new.items():
            if node != (was := old[name]):
                keys = {key for key in _NODE_FIELDS if _differ(was, node, key)}
                values = self._dump_node(node, mode="json", include=keys)
                changes += ([[*_NODES, name, key], value] for key, value in values.items())
                old[name] = node.copy()
        return changes


def _differ(one: Node, other: Node, key: str) -> bool:
    ours, theirs = getattr(one, key), getattr(other, key)
    return ours is not theirs and bool(ours != theirs)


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
