"""Where every node stands, as `scenario --json` and `replay --json` print it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from typing import Any

from pydantic_core import to_jsonable_python

from game.content.frozen import thaw
from game.engine.layouts.hex_grid import angle_of
from game.engine.scene.nodes import Node, Scene
from game.play.recording.deltas import Delta, patched


def nodes_json(scene: Scene) -> dict[str, Any]:
    return _listed([*scene, *scene.course()])


def recorded_nodes_json(
    track: dict[str, Any], prepared: dict[str, Any], changes: Iterable[Delta]
) -> dict[str, Any]:
    """At the end of a recording. No rule runs, so its ruleset need not be there."""
    nodes = reduce(patched, changes, prepared)["scene"]["nodes"]
    listed = {name: _entry(n["type"], n["at"], n["angle"], n["side"]) for name, n in nodes.items()}
    course: list[Node] = []
    with suppress(ValueError, KeyError, TypeError):  # the rest is worth having without it
        course = thaw(track).scene().course()
    standing = {name: entry for name, entry in listed.items() if entry["at"] is not None}
    return standing | _listed(node for node in course if node.name not in nodes)


def _listed(nodes: Iterable[Node]) -> dict[str, Any]:
    return {n.name: _entry(n.type, n.at, n.angle, n.side) for n in nodes if n.at is not None}


def _entry(kind: str, at: Any, angle: float, side: Any) -> dict[str, Any]:
    entry = {"type": kind, "at": to_jsonable_python(at), "angle": float(angle)}
    return entry if side is None else {**entry, "angle": angle_of(side), "side": side}
