"""Where every node stands, as `scenario --json` and `replay --json` print it."""

from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from game.content.frozen import thaw
from game.engine.layouts.hex_grid import angle_of
from game.engine.scene.nodes import Node, Scene
from game.formats.stored import damaged
from game.play.recording.deltas import patched
from game.play.recording.match_file import MatchFile


def nodes_json(scene: Scene) -> dict[str, Any]:
    return _listed([*scene, *scene.course()])


def recorded_nodes_json(file: MatchFile, path: Path) -> dict[str, Any]:
    """At its end. No rule runs, so its ruleset need not be there. Raises `Unreadable`."""
    try:
        state = reduce(patched, (step.changes for step in file.steps), file.head.prepared)
        nodes = state["scene"]["nodes"]
        course = (node for node in _course_of(file.head.track) if node.name not in nodes)
        return {
            name: _entry(node["type"], node["at"], node["angle"], node["side"])
            for name, node in nodes.items()
            if node["at"] is not None
        } | _listed(course)
    except Exception as error:  # damage can make any of these values anything
        raise damaged(path, type(error).__name__) from error


def _course_of(frozen: dict[str, Any]) -> list[Node]:
    try:
        return thaw(frozen).scene().course()
    except KeyError:  # a program registered its ruleset, and no mod is named that could
        return []


def _listed(nodes: Iterable[Node]) -> dict[str, Any]:
    return {n.name: _entry(n.type, n.at, n.angle, n.side) for n in nodes if n.at is not None}


def _entry(kind: str, at: Any, angle: float, side: Any) -> dict[str, Any]:
    entry = {"type": kind, "at": to_jsonable_python(at), "angle": float(angle)}
    return entry if side is None else {**entry, "angle": angle_of(side), "side": side}
